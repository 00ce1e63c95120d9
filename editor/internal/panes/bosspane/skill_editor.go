package bosspane

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/timeline"
)

// skillEditor edits one owner at a time: a phase, a unit, the hero or a pattern. It has a row of tabs for what the
// owner has once, and one for its skills. A tab is a timeline of parts, with a diagram beside the form of the
// selected part. The timeline is not in root: the pane places it.
type skillEditor struct {
	env   *pane.Env
	owner content.Path
	// tab is the owner for its stats, or else the path of its basic attack, its parts, its sequence, its fairness or a skill.
	tab        content.Path
	part, page int
	// skillless is whether the caster has no skill, so that being on its stats is no choice.
	skillless bool
	shown     tabContent
	drawn     *diagram
	forms     map[string]*form.Form // by the fields that they show
	// dropAt is where a bar that changes its place in a list has been dragged to, or nil.
	dropAt *content.Decimal

	root, formHost            *fyne.Container
	tabs, skills, pages       *controls.TabStrip
	tabRow, skillRow, pageRow fyne.CanvasObject
	addSkill, add, solo, mute *widget.Button
	practice                  *practiceBar

	timeline *timeline.Timeline
	side     *sideColumn
	search   *reactionSearch
	reaction *reactionPage
}

func newSkillEditor(env *pane.Env) *skillEditor {
	e := &skillEditor{env: env, forms: map[string]*form.Form{}, formHost: container.NewStack(), timeline: timeline.New()}
	e.side, e.practice = newSideColumn(env, e.lengthText), newPracticeBar(env)
	e.search, e.reaction = newReactionSearch(env, e.showFindings), newReactionPage(env)
	strip := func(paths func() []content.Path) *controls.TabStrip {
		return controls.NewTabStrip(func(i int) {
			env.Doc.Commit()
			e.open(paths()[i])
		})
	}
	e.tabs, e.skills = strip(e.fixedTabs), strip(e.skillTabs)
	e.pages = controls.NewTabStrip(func(i int) { e.choose(e.part, i) })
	e.timeline.MostLanes = 12
	seconds := e.timeline.Format
	e.timeline.Format = func(time float64) string {
		if e.shown.list {
			return ""
		}
		return seconds(time)
	}
	e.timeline.OnSelected = func(lane int) { e.choose(lane, 0) }
	e.timeline.OnDragged, e.timeline.OnDropped = e.drag, e.drop
	e.timeline.OnMenu = func(_ int, at fyne.Position) { showMenu(env, at, e.menu()) }

	e.addSkill = iconButton(env, "skill.add", theme.ContentAddIcon(), func() {
		e.showGallery(func(_ *content.Change, skill content.Path) content.Path { return skill })
	})
	e.solo = widget.NewButton(env.Tr.T("practice.solo"), func() { toggleSolo(env, e.tab) })
	e.mute = widget.NewButton(env.Tr.T("practice.mute"), func() { toggleMute(env, e.tab) })
	e.add = menuButton(env, "", theme.ContentAddIcon(), func() []*fyne.MenuItem { return e.selected().add() })
	e.tabRow, e.skillRow = withButtons(e.tabs, e.addSkill), withButtons(e.skills, e.solo, e.mute)
	e.pageRow = withButtons(e.pages, e.add, menuButton(env, "", theme.MoreHorizontalIcon(), e.menu))
	body := container.NewStack(container.New(besideForm{}, e.side.root, e.formHost), e.reaction.root)
	e.root = above(container.NewVBox(e.tabRow, e.skillRow, e.pageRow), container.NewBorder(nil, e.practice.root, nil, nil, body))
	env.Play.OnChange(func() {
		if e.exists() && e.showTabs() {
			e.root.Refresh()
		}
	})
	return e
}

// Show edits an owner, and goes to a path if that lies within it. Otherwise it
// stays on the same kind of tab, so that casters can be compared.
func (e *skillEditor) Show(owner, path content.Path) {
	was, wasOn := e.owner, e.tab
	e.owner = owner
	same := owner + content.Path(strings.TrimPrefix(string(wasOn), string(was)))
	switch skills := e.skillTabs(); {
	case owner.Contains(path) && path != owner:
		e.goTo(path)
	case owner == was:
		e.refresh()
	case len(skills) == 0:
		e.open(owner)
	case was != "" && slices.Contains(e.fixedTabs(), same) && !e.skillless:
		e.open(same)
	default:
		e.open(skills[0])
	}
}

// Changed follows an edit, and a change of the owner's or the skill's id.
func (e *skillEditor) Changed(event document.Event) {
	e.owner, e.tab = event.Follow(e.owner), event.Follow(e.tab)
	e.refresh()
}

// Close ends the work in the background.
func (e *skillEditor) Close() {
	e.search.stop()
	e.reaction.close()
}

func (e *skillEditor) exists() bool {
	owner, _ := e.env.Doc.Project().At(e.owner)
	return e.owner != "" && owner.Present()
}

func (e *skillEditor) isPattern() bool { return e.owner.Parent() == content.PatternsPath }

func (e *skillEditor) selected() *part { return &e.shown.parts[e.part] }

// fixedTabs lists the tabs that are no skills.
func (e *skillEditor) fixedTabs() []content.Path {
	switch {
	case e.isPattern():
		return []content.Path{e.owner}
	case e.owner.Parent().Last() == "phases":
		return []content.Path{
			e.owner, e.owner.Join("basic"), e.owner.Join("parts"), e.owner.Join("sequence"), e.owner.Join(fairness.PhaseView),
		}
	default:
		return []content.Path{e.owner, e.owner.Join("basic")}
	}
}

func (e *skillEditor) skillTabs() (paths []content.Path) {
	skills, _ := content.Get[content.List[content.Skill]](e.env.Doc.Project(), e.owner.Join("skills"))
	for _, skill := range skills {
		paths = append(paths, e.owner.Join("skills", string(skill.ID)))
	}
	return paths
}

func (e *skillEditor) open(tab content.Path) {
	e.turnTo(tab)
	e.refresh()
}

// turnTo selects a tab's first action, which is what a skill is about, or else its first part.
func (e *skillEditor) turnTo(tab content.Path) {
	e.tab, e.page = tab, 0
	e.shown = e.readTab()
	e.part = max(0, slices.IndexFunc(e.shown.parts, func(p part) bool { return p.path != "" }))
}

func (e *skillEditor) choose(part, page int) {
	e.env.Doc.Commit()
	e.part, e.page = part, page
	e.refresh()
}

// goTo selects the part and the page that hold a path, and gives the keyboard to the field there.
// A path outside the owner is looked for in the tab in view, which may show a pattern's actions.
func (e *skillEditor) goTo(path content.Path) {
	tab := e.tab
	for _, candidate := range append(e.fixedTabs(), e.skillTabs()...) {
		if candidate.Contains(path) {
			tab = candidate
		}
	}
	if e.owner == content.BossHeroPath && slices.Contains(punchFields(), path.Last()) {
		tab = e.owner.Join("basic")
	}
	e.turnTo(tab)
	var inField bool
	if part, page := locate(e.shown.parts, path); part >= 0 {
		e.part, e.page, inField = part, max(page, 0), page >= 0
	}
	e.refresh()
	if inField {
		e.formOf(e.selected().pages[e.page]).Focus(path)
	}
}

// locate finds the page that holds a path, or else the innermost part that does, with a page of -1. Both may be -1.
func locate(parts []part, path content.Path) (part, page int) {
	part = -1
	for i, p := range parts {
		if page := slices.IndexFunc(p.pages, func(p formPage) bool { return p.holds(path) }); page >= 0 {
			return i, page
		}
		if p.path != "" && p.path.Contains(path) && (part < 0 || len(p.path) > len(parts[part].path)) {
			part = i
		}
	}
	return part, -1
}

func (e *skillEditor) refresh() {
	skills := e.skillTabs()
	e.skillless = len(skills) == 0
	switch {
	case slices.Contains(append(e.fixedTabs(), skills...), e.tab):
		e.shown = e.readTab()
	case e.skillless:
		e.turnTo(e.owner)
	default:
		e.turnTo(skills[len(skills)-1])
	}
	e.part = min(e.part, len(e.shown.parts)-1)
	part := e.selected()
	e.page = min(e.page, len(part.pages)-1)
	e.env.Play.Select(cmp.Or(part.path, e.tab))

	e.drawn = nil
	if e.shown.draw != nil {
		e.drawn = e.shown.draw(part.path)
	}
	lanes := e.showLanes()
	e.SetStatus(bossmode.StatusIn(e.env.Play.Status())) // A paused game sends none for the new tab.
	var titles []string
	for _, p := range part.pages {
		titles = append(titles, e.env.Tr.T(p.title))
	}
	e.pages.SetTabs(titles, e.page)
	page := part.pages[e.page]
	if page.path != "" {
		e.showForm(page)
	}

	moved := e.showTabs()
	if e.shown.adds != "" {
		controls.Change(&e.add.Text, e.env.Tr.T(e.shown.adds), func() { moved = true })
	}
	for object, visible := range map[fyne.CanvasObject]bool{
		e.timeline: lanes != nil, e.add: part.add != nil,
		e.reaction.root: part.shading != nil, e.side.root: part.shading == nil && e.side.show(e.drawn, part),
		e.pageRow: part.add != nil || len(part.pages) > 1, e.formHost: page.path != "",
	} {
		moved = controls.SetVisible(object, visible) || moved
	}
	if moved {
		e.root.Refresh()
	}
}

// showLanes brings the timeline up to date, and with it the shaded arena if that is selected.
func (e *skillEditor) showLanes() []timeline.Lane {
	e.shown.colorActions(e.drawn)
	lanes := e.shown.lanes()
	e.timeline.SetLanes(lanes, cmp.Or(e.shown.span, 1))
	e.timeline.Select(e.part)
	if shading := e.selected().shading; shading != nil {
		e.reaction.show(shading)
	}
	if !slices.ContainsFunc(e.shown.parts, func(p part) bool { return p.shading != nil }) {
		e.search.stop()
	}
	return lanes
}

// showFindings follows the search for times to react, and leaves the forms alone.
func (e *skillEditor) showFindings() {
	was := e.selected().shading
	e.shown = e.readTab()
	if was != nil {
		same := func(p part) bool { return p.shading != nil && p.shading.about == was.about }
		e.part = max(0, slices.IndexFunc(e.shown.parts, same))
	}
	e.showLanes()
}

// showTabs brings the rows of tabs and the state of practice up to date, and reports whether a row has come or gone.
func (e *skillEditor) showTabs() (moved bool) {
	tr, aids, fixed, skills := e.env.Tr, aidsOf(e.env), e.fixedTabs(), e.skillTabs()
	titles := []string{
		tr.T("skill.stats"), tr.T("type.BasicAttack"), tr.T("field.Phase.parts"), tr.T("type.Sequence"), tr.T("fairness.tab"),
	}
	if e.owner == content.BossHeroPath {
		titles[1] = tr.T("skill.punch")
	}
	e.tabs.SetTabs(titles[:len(fixed)], slices.Index(fixed, e.tab))
	var names []string
	for _, path := range skills {
		names = append(names, e.skillTitle(path, slices.Contains(aids.Muted, path)))
	}
	e.skills.SetTabs(names, slices.Index(skills, e.tab))
	controls.SetPrimary(e.addSkill, e.skillless) // A first skill is what an author wants next.
	controls.SetPrimary(e.solo, aids.Solo == e.tab)
	controls.SetPrimary(e.mute, slices.Contains(aids.Muted, e.tab))
	onSkill := slices.Contains(skills, e.tab)
	moved = e.practice.refresh()
	for object, visible := range map[fyne.CanvasObject]bool{
		e.tabRow: !e.isPattern(), e.skillRow: len(skills) > 0,
		e.solo: onSkill && e.owner != content.BossHeroPath, e.mute: onSkill,
	} {
		moved = controls.SetVisible(object, visible) || moved
	}
	return moved
}

func (e *skillEditor) skillTitle(path content.Path, muted bool) string {
	tr := e.env.Tr
	node, _ := e.env.Doc.Project().At(path)
	title := node.Title(tr)
	if mood := node.Child("mood"); mood.String() != string(content.MoodAny) {
		title += " (" + tr.T(mood.Type.OptionLabel(mood.String())) + ")"
	}
	if muted {
		return tr.T("practice.muted", locale.String("Skill", title))
	}
	return title
}

func (e *skillEditor) formOf(p formPage) *form.Form {
	key := strings.Join(slices.Concat(p.only, []string{"-"}, p.without), " ")
	if e.forms[key] == nil {
		e.forms[key] = form.New(e.env, p.path, form.Options{Only: p.only, Without: p.without, Offers: offered})
		form.NewScroll(e.forms[key])
	}
	return e.forms[key]
}

func (e *skillEditor) showForm(p formPage) {
	f := e.formOf(p)
	f.SetPath(p.path)
	if len(e.formHost.Objects) == 0 || e.formHost.Objects[0] != f.Scroll {
		e.env.Window.Canvas().Unfocus()
		e.formHost.Objects = []fyne.CanvasObject{f.Scroll}
		e.formHost.Refresh()
	}
}

func (e *skillEditor) drag(lane int, grip timeline.Grip, seconds float64) {
	part := e.shown.parts[lane]
	if grip == timeline.Middle && part.drop != nil {
		lanes := e.shown.lanes()
		lanes[lane].From, lanes[lane].To = seconds, seconds+part.lane.To-part.lane.From
		e.timeline.SetLanes(lanes, e.shown.span)
		e.dropAt = new(form.Decimal(seconds))
		return
	}
	label := locale.M("form.edit", locale.String("Field", part.lane.Label))
	e.env.Report(e.env.Doc.DoMerged("timeline", label, func(c *content.Change) { part.drag(c, grip, form.Decimal(seconds)) }))
}

func (e *skillEditor) drop() {
	e.env.Doc.Seal()
	if at, drop := e.dropAt, e.selected().drop; at != nil && drop != nil {
		e.dropAt = nil
		e.edit(labelFor[content.SequenceStep]("tree.move"), func(c *content.Change) content.Path { return drop(c, *at) })
	}
}

// boss is the boss that the caster belongs to, or else the one being played, or else a new one.
func (e *skillEditor) boss() *content.Boss {
	p := e.env.Doc.Project()
	if boss, ok := content.Get[content.Boss](p, e.owner.Head(2)); ok {
		return &boss
	}
	if boss := playedBoss(e.env); boss != nil {
		return boss
	}
	bosses, _ := p.At("/bosses")
	boss, _ := content.As[content.Boss](bosses.NewElement())
	return &boss
}
