package content_test

import (
	"slices"
	"strings"
	"testing"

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
