package content_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
)

func TestAnUnknownFieldIsAnErrorIfItWasMeantToCount(t *testing.T) {
	const note = "has no effect"
	withExam := *content.Starter()
	withExam.Exams = content.List[content.Exam]{{Entry: content.Entry[content.Exam]{ID: "final"}}}
	for _, c := range []struct{ before, member, want string }{
		{`"marks":`, `"mark": 50`, `slip for "marks"`},
		{`"marks":`, `"makrs": 50`, `slip for "marks"`},
		{`"marks":`, `"Rounds": 50`, `slip for "rounds"`},
		{`"marks":`, `"width": 500`, `slip for "rules/width"`},
		{`"marks":`, `"points": 50`, `in an exam`},
		{`"marks":`, `"comment": "for May"`, note},
		{`"marks":`, `"_mark": 50`, note},
		{`"title":`, `"level_up": {}`, `slip for "levelUp"`},
		{`"title":`, `"monster": []`, `slip for "monsters"`},
		{`"title":`, `"$schema": "a"`, note},
		{`"title":`, `"version": 3`, note},
		{`"title":`, `"name": "Kim"`, note},
		{`"title":`, `"notes": []`, note},
	} {
		p := reworded(t, &withExam, c.before, c.member+","+c.before)
		name := strings.Split(c.member, `"`)[1]
		problems := p.Check()
		i := slices.IndexFunc(problems, func(p content.Problem) bool { return p.Path.Last() == name })
		if i < 0 || !strings.Contains(problems[i].Message.Error(), c.want) ||
			(problems[i].Severity == content.Warning) != (c.want == note) {
			t.Errorf("%s: got %v, want %q", c.member, problems, c.want)
		}
		if !strings.Contains(encodedText(t, p), `"`+name+`":`) {
			t.Errorf("%s is dropped on saving", c.member)
		}
	}
}

// Each object of an example gets a member of its own, but for those that refuse one when the file is read.
func TestAnUnknownFieldAnywhereIsReportedAndSaved(t *testing.T) {
	for _, id := range examples.All() {
		bundle, _ := examples.Bundle(id)
		var document any
		if err := json.Unmarshal(bundle, &document); err != nil {
			t.Fatal(err)
		}
		added := map[string]bool{}
		addStrays(document, added)
		written, _ := json.Marshal(document)
		p, err := content.Decode(written)
		if err != nil {
			t.Fatal(err)
		}
		if saved := len(strayMember.FindAllString(encodedText(t, p), -1)); saved != len(added) {
			t.Errorf("%s: %d of %d are saved", id, saved, len(added))
		}
		for _, problem := range p.Check() {
			if problem.IsUnknownField() {
				delete(added, problem.Path.Last())
			}
		}
		if len(added) > 0 {
			t.Errorf("%s: nothing is said of %v", id, added)
		}
	}
}

var strayMember = regexp.MustCompile(`"stray\d+"`)

func addStrays(value any, added map[string]bool) {
	switch v := value.(type) {
	case []any:
		for _, element := range v {
			addStrays(element, added)
		}
	case map[string]any:
		for name, member := range v {
			if name != "tiles" { // A terrain's are keyed by number.
				addStrays(member, added)
			}
		}
		_, isRange := v["to"].(float64)
		if v["scaled"] == nil && (!isRange || len(v) != 2) {
			name := "stray" + strconv.Itoa(len(added))
			v[name], added[name] = "note", true
		}
	}
}
