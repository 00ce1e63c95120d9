package lab

import (
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Reaction stands for the bot's reaction time, which is swept like a number of the content.
const Reaction content.Path = "/@reaction"

// Number is a number that can be swept or tuned.
type Number struct {
	Path content.Path
	// Field has its label, unit and range.
	Field *content.Field
	Value content.Decimal
	// dial is nil unless it is one.
	dial *mode.Dial
}

// Range is the bounds within which a number is tried.
type Range struct {
	Path content.Path    `json:"path"`
	Low  content.Decimal `json:"low"`
	High content.Decimal `json:"high"`
}

// Numbers lists the numbers on which the job's mode depends, its own first, in the order of the content.
func (j Job) Numbers() []*content.Node {
	var all []*content.Node
	root, _ := j.Project.At(content.Root)
	for _, wanted := range [][]content.Path{j.Mode.Lab.Content, j.Mode.Lab.Borrowed} {
		for part := range root.Children() {
			if !slices.Contains(wanted, part.Path()) {
				continue
			}
			part.Walk(func(n *content.Node) bool {
				if mode.IsRule(n) {
					all = append(all, n)
				}
				return n.Applies()
			})
		}
	}
	return all
}

// Title is a short name for a number: its path in words, without the lists that named entries are in.
func Title(n *content.Node, tr *locale.Translator) string {
	var words []string
	for ; n.Parent() != nil; n = n.Parent() {
		title := n.Title(tr)
		switch {
		case n.Field.OneOf && n.Parent().Type == content.TypeOf[content.Action]() || n.Type == content.TypeOf[content.Hit]():
			title = "" // The skill's name says enough.
		case n.Position() < 0:
		case n.Type == content.TypeOf[content.Action]() && n.Parent().Len() == 1:
			n, title = n.Parent(), ""
		case !n.Type.IsEntry():
			n = n.Parent()
			title = n.Title(tr) + " " + title
		case n.Parent().Len() == 1 && n.Parent().Key() == "bosses" && len(words) > 1:
			n, title = n.Parent(), ""
		default:
			n = n.Parent()
		}
		if title != "" {
			words = append(words, title)
		}
	}
	slices.Reverse(words)
	return strings.Join(words, " › ")
}

// Title names the number at a path, a dial or the reaction time.
func (j Job) Title(path content.Path, tr *locale.Translator) string {
	if path == Reaction || j.dialAt(path) != nil {
		return tr.T(locale.ID("lab.number." + strings.TrimPrefix(path.Last(), "@")))
	}
	if n, ok := j.Project.At(path); ok {
		return Title(n, tr)
	}
	return string(path)
}

// Number finds a number of the job's project, a dial, or its bot's reaction time.
func (j Job) Number(path content.Path) (Number, error) {
	lab := &j.Mode.Lab
	if dial := j.dialAt(path); dial != nil && len(dial.Numbers(j.Project, j.Stages())) > 0 {
		field := &content.Field{Unit: "unit.percent", Min: content.One, Max: content.Whole(10_000)}
		return Number{Path: path, Field: field, Value: content.Whole(100), dial: dial}, nil
	}
	if path == Reaction {
		if lab.Reaction == nil {
			return Number{}, locale.M("lab.no-reaction")
		}
		field := &content.Field{Unit: "unit.seconds", Max: lab.MaxReaction.Seconds()}
		return Number{Path: path, Field: field, Value: lab.Reaction(j.Bot).Seconds()}, nil
	}
	n, ok := j.Project.At(path)
	if !ok || !mode.IsRule(n) || !lab.DependsOn(path) {
		return Number{}, locale.M("lab.no-number", locale.String("Path", string(path)))
	}
	if lab.Played != nil && j.Setup.Start == "" {
		played := lab.Played(j.Project, j.Setup)
		if played != "" && played.Parent().Contains(path) && !played.Contains(path) {
			id, other := locale.String("ID", played.Last()), locale.String("Other", path.Head(2).Last())
			return Number{}, locale.M("lab.not-played", id, other)
		}
	}
	return Number{Path: path, Field: n.Field, Value: n.Number()}, nil
}

// Usual is a range to begin with: from a quarter of the value to four times it, within what the field takes.
func (n Number) Usual() Range {
	low, high := min(n.Value/4, n.Value*4), max(n.Value/4, n.Value*4)
	switch {
	case n.Path == Reaction:
		low, high = 0, content.One
	case n.dial != nil:
		low, high = n.Value/n.dial.Spread, n.Value*n.dial.Spread
	case high < 10*content.One && n.Field.Whole || n.Value == 0:
		high = 10 * content.One
	}
	return n.within(low, high)
}

// Wider is a range with each bound four times as far out, within what the field takes.
func (n Number) Wider(r Range) Range { return n.within(min(r.Low/4, r.Low*4), max(r.High/4, r.High*4)) }

func (n Number) within(low, high content.Decimal) Range {
	r := Range{n.Path, max(low, n.Field.Min), min(high, n.Field.Max)}
	step := n.grain(r)
	return Range{n.Path, max(roundTo(r.Low, step), n.Field.Min), min(roundTo(r.High, step), n.Field.Max)}
}

// grain is the finest step worth trying in a range, so that the values are ones that an author would type.
func (n Number) grain(r Range) content.Decimal {
	if n.Field.Whole {
		return content.One
	}
	if n.dial != nil {
		return content.One / 10 // So that its numbers, which are whole, step one at a time.
	}
	step := content.Decimal(1)
	for step < content.One && step*500 <= r.High-r.Low {
		step *= 10
	}
	return step
}

// rounded is the nearest value worth trying in a range. The bounds and the number's own value always are.
func (n Number) rounded(r Range, value content.Decimal) content.Decimal {
	if value == r.Low || value == r.High || value == n.Value {
		return value
	}
	return min(max(roundTo(value, n.grain(r)), r.Low), r.High)
}

func roundTo(v, step content.Decimal) content.Decimal {
	if v < 0 {
		return -roundTo(-v, step)
	}
	return (v + step/2) / step * step
}

// check finds the number of a range, or says what is wrong with the range.
func (j Job) check(r Range) (Number, error) {
	n, err := j.Number(r.Path)
	if err != nil {
		return n, err
	}
	for _, bound := range [...]content.Decimal{r.Low, r.High} {
		if err := n.Field.CheckNumber(bound); err != nil {
			return n, locale.At(string(r.Path), err)
		}
	}
	if r.Low >= r.High {
		return n, locale.M("lab.empty-range", locale.String("Low", r.Low.String()), locale.String("High", r.High.String()))
	}
	return n, nil
}

// With returns the plain job of playing the project with some numbers set to values.
func (j Job) With(numbers []Range, values []content.Decimal) (Job, error) {
	j.Sweep, j.Tune = nil, nil
	if i := slices.IndexFunc(numbers, func(r Range) bool { return r.Path == Reaction }); i >= 0 {
		j.Bot.Reaction = new(content.TicksOf(values[i]))
	}
	change := j.Project.Change()
	Apply(change, j.Settings(numbers, values))
	var err error
	j.Project, _, err = change.Result()
	return j, err
}
