package bosspane

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

func moveColor() color.Color { return color.NRGBA{0x4c, 0x9b, 0xe0, 0xff} }

// sequenceLayout lays a phase's sequence out in time. Steps in order share a row, and other steps have one each.
type sequenceLayout struct {
	*skillEditor
	phase *content.Phase
	parts []part
}

func (e *skillEditor) sequenceTab(p *content.Project, phase *content.Phase) tabContent {
	l := &sequenceLayout{skillEditor: e, phase: phase}
	whole := cmp.Or(phase.Sequence, &content.Sequence{Order: content.InOrder})
	head := part{
		path: e.tab, pages: []formPage{pageOf("type.Sequence", e.tab, "order")},
		lane: timeline.Lane{Label: e.orderName(whole.Order), Note: e.env.Tr.T("sequence.loops")},
		add:  func() []*fyne.MenuItem { return e.newStepItems(phase, e.tab) },
	}
	if len(whole.Steps) == 0 {
		head.lane.Note, head.hint = e.env.Tr.T("sequence.empty"), "sequence.hint"
		head.pages = []formPage{blankPage("type.Sequence")}
	}
	l.parts = []part{head}
	l.steps(whole, e.tab, 0, 0)
	return tabContent{
		parts: l.parts, span: spanOf(l.parts, 1.25), adds: "type.SequenceStep",
		draw: func(chosen content.Path) *diagram { return routesDiagram(p, e.boss(), e.owner, chosen) },
	}
}

func (e *skillEditor) orderName(order content.SequenceOrder) string {
	return e.env.Tr.T(content.TypeOf[content.Sequence]().Field("order").Type.OptionLabel(string(order)))
}

// steps adds the steps of a sequence whose own part is the last so far, and returns how long they last.
func (l *sequenceLayout) steps(s *content.Sequence, path content.Path, start content.Decimal, depth int) content.Decimal {
	var length content.Decimal
	head := len(l.parts) - 1
	var starts []content.Decimal
	var places []int
	for i := range s.Steps {
		from, at := start, len(l.parts)
		if s.Order == content.InOrder {
			from += length
		}
		length = max(length, from-start+l.step(s, path.Join("steps").Index(i), &s.Steps[i], from, depth+1))
		starts, places = append(starts, from), append(places, at)
	}
	for i, at := range places {
		if p := &l.parts[at]; s.Order == content.InOrder && s.Steps[i].Sequence == nil {
			p.lane.Joins, p.lane.Grips = at-head, p.lane.Grips|timeline.Middle
			p.drop = func(c *content.Change, time content.Decimal) content.Path {
				return c.Move(path.Join("steps").Index(i), nearest(starts, time))
			}
		}
	}
	return length
}

// nearest is the position of the time that is nearest to another.
func nearest(times []content.Decimal, to content.Decimal) int {
	gap := func(time content.Decimal) content.Decimal { return max(time-to, to-time) }
	return slices.Index(times, slices.MinFunc(times, func(a, b content.Decimal) int { return cmp.Compare(gap(a), gap(b)) }))
}

// step adds a step, and returns how long all its times last. One without end counts once.
func (l *sequenceLayout) step(
	in *content.Sequence, path content.Path, step *content.SequenceStep, start content.Decimal, depth int,
) content.Decimal {
	const longest = 3600 * content.One
	node, _ := l.env.Doc.Project().At(path)
	kind, times, at := form.KindOf(node), content.Decimal(max(step.Times, 1)), len(l.parts)
	l.parts = append(l.parts, part{
		path: path, pages: stepPages(in, path, step, kind),
		lane: timeline.Lane{Depth: depth, Label: l.env.Tr.T("type.SequenceStep")},
		add:  func() []*fyne.MenuItem { return l.newStepItems(l.phase, path) },
		menu: func() []*fyne.MenuItem { return l.stepMenu(l.phase, step, node) },
	})
	notes := l.stepNotes(in, step)
	if step.Sequence != nil {
		l.parts[at].lane.Label, l.parts[at].lane.Note = l.orderName(step.Sequence.Order), strings.Join(notes, separatorDot)
		return min(times*l.steps(step.Sequence, path.Join("sequence"), start, depth), longest)
	}
	p := &l.parts[at]
	once := l.describeStep(p, step, kind)
	p.lane.Note = strings.Join(append([]string{l.seconds(once)}, notes...), separatorDot)
	length := min(times*once, longest)
	p.lane.From, p.lane.To, p.lane.Beats, p.lane.Every = start.Float(), (start + length).Float(), int(times), once.Float()
	if time := cmp.Or(kind.Child("time"), kind.Child("delay")); time != nil {
		p.lane.Grips = timeline.End
		p.drag = func(c *content.Change, _ timeline.Grip, end content.Decimal) {
			setWithin(c, time.Path(), (end-start)/times)
		}
	}
	return length
}

// describeStep names and colours a step that is no group, and returns how long it lasts once.
func (l *sequenceLayout) describeStep(p *part, step *content.SequenceStep, kind *content.Node) content.Decimal {
	p.lane.Color = moveColor()
	if kind == nil {
		return 0
	}
	p.lane.Label = l.env.Tr.T(kind.Type.Label())
	switch {
	case step.Cast != nil:
		p.lane.Label, _ = form.Describe(l.env, kind.Child("skill"))
		skill := l.phase.Skills.Find(step.Cast.Skill)
		if skill == nil {
			return 0
		}
		p.lane.Color = faded(l.skillColor(skill), 1)
		p.link = l.linkTo("sequence.edit-skill", l.owner.Join("skills", string(skill.ID)))
		return skill.WindUp.Top().Value + l.pace(content.Unscaled).Length(skill.Actions).Seconds() + skill.Recovery.Top().Value
	case step.Wait != nil:
		p.lane.Color = recoveryColor()
	case step.Route != nil:
		p.link, p.hint = l.shapeLink(kind.Path()), "sequence.drag-points"
	}
	time, _ := content.As[content.Scalable](cmp.Or(kind.Child("time"), kind.Child("delay")))
	return time.Top().Value
}

// skillColor is that of a skill's first shots, or else the phase's.
func (l *sequenceLayout) skillColor(skill *content.Skill) content.Color {
	for action := range l.env.Doc.Project().OwnActions(skill.Actions) {
		if action.Projectile != nil && action.Projectile.Color != "" {
			return action.Projectile.Color
		}
	}
	return l.phase.Color
}

func (l *sequenceLayout) stepNotes(in *content.Sequence, step *content.SequenceStep) (notes []string) {
	tr := l.env.Tr
	if step.Times == 0 {
		notes = append(notes, tr.T("sequence.endless"))
	} else if step.Times > 1 {
		notes = append(notes, tr.T("sequence.times", locale.Int("Times", step.Times)))
	}
	if in.Order == content.OneByLot {
		total := 0
		for i := range in.Steps {
			total += in.Steps[i].Weight
		}
		notes = append(notes, tr.T("sequence.chance", locale.Int("Percent", (100*step.Weight+total/2)/max(total, 1))))
	}
	return notes
}

func stepPages(in *content.Sequence, path content.Path, step *content.SequenceStep, kind *content.Node) []formPage {
	repeat := pageOf("skill.repeat", path, "times")
	if in.Order == content.OneByLot {
		repeat = pageOf("sequence.weight-and-repeat", path, "weight", "times")
	}
	if kind == nil {
		return []formPage{{title: "type.SequenceStep", path: path}}
	}
	pages := []formPage{{title: kind.Type.Label(), path: kind.Path(), without: []string{"points"}}, repeat}
	if step.Route != nil {
		pages = append(pages, pageOf("field.Route.points", kind.Path(), "points"))
	}
	return pages
}
