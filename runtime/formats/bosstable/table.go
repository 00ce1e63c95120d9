// Package bosstable lists a boss's numbers at full strength and weakened: as a
// table and flat JSON for a programmer who works in another engine, and as the
// description of a phase that a player reads.
package bosstable

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// row is one value.
type row struct {
	key  string
	node *content.Node
	// value is the node, or a draft of it with the upper end of its range.
	value *content.Node
}

// table is the values of a boss, of the hero and its upgrades, and of every unit and pattern that they use.
type table struct {
	factors [3]content.Factor
	rows    []row
}

func read(p *content.Project, id content.ID[content.Boss]) (*table, error) {
	chosen := p.Capped(content.BossPath(id).Join("floor")).Bosses.Find(id)
	if chosen == nil {
		return nil, locale.M("boss.unknown", locale.String("ID", string(id)))
	}
	t := &table{factors: chosen.Samples()}
	owners := []content.Path{content.BossPath(id), content.BossHeroPath}
	if chosen.Growth != nil {
		owners = append(owners, content.UpgradesPath)
	}
	for i := 0; i < len(owners); i++ {
		owner, ok := p.At(owners[i])
		if !ok {
			continue
		}
		owner.Walk(func(n *content.Node) bool {
			if !n.Applies() || chosen.Growth == nil && aboutGrowth(n) {
				return false
			}
			if used := boss.UsedBy(n); used != "" && !slices.Contains(owners, used) {
				owners = append(owners, used)
			}
			if kind := n.Type.Kind; kind != content.KindStruct && kind != content.KindList {
				t.rows = append(t.rows, row{keyOf(n.Path()), n, n})
			}
			if isRange(n) {
				t.rows = append(t.rows, row{keyOf(n.Path()) + ".to", n, upperEnd(p, n)})
			}
			return true
		})
	}
	return t, nil
}

func aboutGrowth(n *content.Node) bool {
	return n.Field.Label == "field.Skill.upgrade" || n.Field.Label == "field.Unit.experience"
}

// keyOf joins a path with dots, which no id contains. The boss's own place is just "boss".
func keyOf(path content.Path) string {
	segments := path.Segments()
	switch segments[0] {
	case "bosses":
		segments = append([]string{"boss"}, segments[2:]...)
	case "bossHero":
		segments[0] = "hero"
	}
	return strings.Join(segments, ".")
}

// scaled reports whether the row's value is weakened. The hero's never are.
func (r row) scaled() bool { return isScaled(r.node) && !content.BossHeroPath.Contains(r.node.Path()) }

func (r row) at(f content.Factor) content.Decimal {
	if !r.scaled() {
		return r.value.Number()
	}
	return r.value.Weakened(f)
}

// CSV writes a row for each value: its key, its place and unit in words,
// whether it is scaled, and the value at each of the boss's three sample factors.
func CSV(p *content.Project, id content.ID[content.Boss], tr *locale.Translator) ([]byte, error) {
	t, err := read(p, id)
	if err != nil {
		return nil, err
	}
	rows := [][]string{{"key", "name", "unit", "scaled"}}
	for _, f := range t.factors {
		rows[0] = append(rows[0], f.Percent().String()+"%")
	}
	for _, r := range t.rows {
		line := []string{r.key, p.Place(r.node.Path(), tr), "", "no"}
		if unit := r.node.Field.Unit; unit != "" {
			line[2] = tr.T(unit)
		}
		if r.scaled() {
			line[3] = "yes"
		}
		for _, f := range t.factors {
			if text, is := content.As[content.Text](r.node); is {
				line = append(line, tr.Text(text))
			} else if r.node.Type.Kind.IsNumber() {
				line = append(line, r.at(f).String())
			} else {
				line = append(line, r.node.String())
			}
		}
		rows = append(rows, line)
	}
	return sheet.Encode(rows), nil
}

// JSON writes one object with no nesting, in the order of the file. A number
// has a member for each sample factor, as in "boss.phases.first.health@70",
// and a text one for each language.
func JSON(p *content.Project, id content.ID[content.Boss]) ([]byte, error) {
	t, err := read(p, id)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := jsontext.NewEncoder(&out, jsontext.WithIndent("  "), jsontext.SpaceAfterColon(true))
	err = encoder.WriteToken(jsontext.BeginObject)
	// Entries that share an id are a problem of the project, and fail here as a repeated name.
	member := func(name string, value jsontext.Token) {
		err = cmp.Or(err, encoder.WriteToken(jsontext.String(name)), encoder.WriteToken(value))
	}
	for _, r := range t.rows {
		switch kind := r.node.Type.Kind; {
		case kind.IsNumber():
			for _, f := range slices.Compact(slices.Clone(t.factors[:])) {
				member(r.key+"@"+f.Percent().String(), jsontext.Float(r.at(f).Float()))
			}
		case kind == content.KindText:
			text, _ := content.As[content.Text](r.node)
			for _, language := range locale.Languages() {
				member(r.key+"."+string(language), jsontext.String(text.In(language)))
			}
		case kind == content.KindBool:
			member(r.key, jsontext.Bool(r.node.String() == "true"))
		default:
			member(r.key, jsontext.String(r.node.String()))
		}
	}
	err = cmp.Or(err, encoder.WriteToken(jsontext.EndObject))
	return out.Bytes(), err
}
