package bosspane

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// nesting is where a timeline stands within those around it.
type nesting struct {
	// start is when it begins. That of a shot counts from the first that is fired.
	start content.Decimal
	depth int
	color color.Color
	// inShot is set within a shot or a zone, and inPattern within a pattern that an action plays.
	inShot, inPattern bool
}

func steeringColor() color.Color { return color.NRGBA{0x6f, 0xb8, 0x9a, 0xff} }

func steers(a *content.Action) bool {
	return a.SpeedChange != nil || a.Steer != nil || a.Curve != nil || a.Drift != nil
}

// rareShotFields go on a projectile's last page.
func rareShotFields() []string { return []string{"piercing", "homing", "speedBase", "fromCentre"} }

// actionParts has a part for each action of a list, and under each for those within it.
func (e *skillEditor) actionParts(p *content.Project, list content.Path, in nesting) (parts []part) {
	actions, _ := content.Get[[]content.Action](p, list)
	for i := range actions {
		action, path, own := &actions[i], list.Index(i), in
		if shot := action.Projectile; shot != nil && shot.Color != "" {
			own.color = faded(shot.Color, 1)
		}
		parts = append(parts, e.actionPart(action, path, own))

		own.start, own.depth = in.start+action.At.Value, in.depth+1
		if _, within := action.Timeline(); within != "" {
			own.inShot = in.inShot || action.Group == nil
			parts = append(parts, e.actionParts(p, path+within, own)...)
		} else if action.Play != nil && !in.inPattern {
			own.inPattern = true
			parts = append(parts, e.actionParts(p, patternPath(action.Play.Pattern).Join("actions"), own)...)
		}
	}
	return parts
}

func patternPath(id content.ID[content.Pattern]) content.Path {
	return content.PatternsPath.Join(string(id))
}

func (e *skillEditor) actionPart(action *content.Action, path content.Path, in nesting) part {
	node, _ := e.env.Doc.Project().At(path)
	kind, timing := form.KindOf(node), action.Timing(e.pace(content.Unscaled))
	if action.Zone != nil {
		timing.Each = action.Zone.Duration.Ticks(content.Unscaled) // It keeps no caster busy, but that is how long it is seen.
	}
	start, lasts := in.start+action.At.Value, lengthField(action, path, kind, timing)
	p := part{
		path: path, pages: actionPages(action, path, kind, in), link: e.actionLink(action, path, in),
		add:  func() []*fyne.MenuItem { return e.newActionItems(path.Parent(), node.Position()+1, in.inShot) },
		menu: func() []*fyne.MenuItem { return e.actionMenu(action, node, in.inShot) },
		lane: timeline.Lane{
			Label: e.actionTitle(action, kind), Note: e.summary(node), Color: in.color, Depth: in.depth, Grips: timeline.Middle,
			From: start.Float(), To: (start + (timing.End() - timing.At).Seconds()).Float(),
			Beats: timing.Repeats, Every: timing.Every.Seconds().Float(),
		},
	}
	if steers(action) {
		p.lane.Color = steeringColor()
	}
	canStand := !in.inShot && action.Group == nil && action.Play == nil
	if timing.Repeats > 1 || canStand || lasts.Last() != "stand" {
		p.lane.Grips |= timeline.End
	}
	p.drag = func(c *content.Change, grip timeline.Grip, time content.Decimal) {
		switch {
		case grip == timeline.Middle:
			setWithin(c, path.Join("at"), time-in.start)
		case timing.Repeats > 1:
			// A train of releases is stretched: it keeps its count, and so its pattern.
			every := (time - start - timing.Each.Seconds()) / content.Decimal(timing.Repeats-1)
			setWithin(c, path.Join("every"), content.TicksOf(every).Seconds())
		default:
			setWithin(c, lasts, time-start)
		}
	}
	return p
}

// lengthField is the number that says how long one release lasts.
func lengthField(action *content.Action, path content.Path, kind *content.Node, timing content.Timing) content.Path {
	length := cmp.Or(kind.Child("over"), kind.Child("duration"), kind.Below("lasting", "duration"))
	if length != nil && (timing.Own > 0 || steers(action) || action.Zone != nil) {
		return length.Path()
	}
	return path.Join("stand")
}

func (e *skillEditor) actionTitle(action *content.Action, kind *content.Node) string {
	switch {
	case kind == nil:
		return e.env.Tr.T("type.Action")
	case action.Play != nil:
		name, _ := form.Describe(e.env, kind.Child("pattern"))
		return name
	default:
		return kind.Title(e.env.Tr)
	}
}

func actionPages(action *content.Action, path content.Path, kind *content.Node, in nesting) (pages []formPage) {
	if kind == nil {
		return []formPage{{title: "type.Action", path: path}}
	}
	if action.Group == nil {
		pages = append(pages, formPage{title: kind.Field.Label, path: kind.Path(), without: []string{"hit"}})
	}
	if kind.Child("hit") != nil {
		pages = append(pages, formPage{title: "skill.hit", path: kind.Path().Join("hit")})
	}
	repeat := pageOf("skill.repeat", path, "repeats", "every", "turn", "at")
	if !in.inShot || action.Stand.Value != 0 {
		repeat.only = append(repeat.only, "stand")
	}
	pages = append(pages, repeat)
	if !steers(action) || action.Steer != nil || action.Aim != nil {
		pages = append(pages, pageOf("type.Heading", path, "aim"))
	}
	if action.Projectile != nil {
		pages[0].without = append(pages[0].without, rareShotFields()...)
		pages = append(pages, pageOf("skill.more", kind.Path(), rareShotFields()...))
	}
	return pages
}

// actionLink adds to the timeline within an action, or goes to the pattern that it plays.
func (e *skillEditor) actionLink(action *content.Action, path content.Path, in nesting) *link {
	if action.Play != nil {
		return e.linkTo("skill.open-pattern", patternPath(action.Play.Pattern))
	}
	actions, within := action.Timeline()
	if within == "" {
		return nil
	}
	label := locale.ID("skill.add-to-group")
	if action.Group == nil {
		list, _ := e.env.Doc.Project().At(path + within)
		label = list.Field.Label
	}
	return &link{label, theme.ContentAddIcon(), func(at fyne.Position) {
		showMenu(e.env, at, e.newActionItems(path+within, len(actions), in.inShot || action.Group == nil))
	}}
}
