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
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/timeline"
)

// skillEditor edits one caster at a time: a phase, a unit or the hero. It has a tab
// for its stats, its basic attack and each skill. A skill is a timeline of
// parts, with a diagram beside the form of the selected part. The timeline is not in root: its owner places it.
type skillEditor struct {
	env   *pane.Env
	owner content.Path
	// tab is the owner for its stats, or else the path of its basic attack or of a skill.
	tab        content.Path
	part, page int
	// skillless is whether the caster has no skill, so that being on its stats is no choice.
	skillless bool
	shown     tabContent
	forms     map[string]*form.Form // by the fields that they show

	root, formHost *fyne.Container
	tabs, pages    *controls.TabStrip
	pageRow        fyne.CanvasObject
	addSkill       *widget.Button

	timeline *timeline.Timeline
	view     *diagramView
}

func newSkillEditor(env *pane.Env) *skillEditor {
	e := &skillEditor{env: env, forms: map[string]*form.Form{}, formHost: container.NewStack(), timeline: timeline.New()}
	e.view = newDiagramView(e.lengthText)
	e.tabs = controls.NewTabStrip(func(i int) {
		env.Doc.Commit()
		e.open(e.tabPaths()[i])
	})
	e.pages = controls.NewTabStrip(func(i int) { e.choose(e.part, i) })
	e.timeline.MostLanes = 10
	e.timeline.OnSelected = func(lane int) { e.choose(lane, 0) }
	e.timeline.OnDragged, e.timeline.OnDropped = e.drag, env.Doc.Seal
	e.timeline.OnMenu = func(_ int, at fyne.Position) { showMenu(env, at, e.menu()) }

	e.addSkill = iconButton(env, "skill.add", theme.ContentAddIcon(), e.showGallery)
	addAction := menuButton(env, env.Tr.T("skill.add-action"), theme.ContentAddIcon(), e.newActionItems)
	more := menuButton(env, "", theme.MoreHorizontalIcon(), e.menu)
	e.pageRow = withButtons(e.pages, addAction, more)
	body := container.New(besideForm{}, e.view.root, e.formHost)
	e.root = above(container.NewVBox(withButtons(e.tabs, e.addSkill), e.pageRow), body)
	return e
}

// Show edits a caster, and goes to a path if that lies within it. Otherwise it
// stays on the same kind of tab, so that casters can be compared.
func (e *skillEditor) Show(owner, path content.Path) {
	was, wasOn := e.owner, e.tab
	e.owner = owner
	inside := strings.TrimPrefix(string(path), string(owner))
	switch skills := e.tabPaths()[2:]; {
	case owner.Contains(path) && inside != "":
		e.goTo(path)
	case owner == was:
		e.refresh()
	case was != "" && wasOn == was.Join("basic"):
		e.open(owner.Join("basic"))
	case len(skills) == 0 || was != "" && wasOn == was && !e.skillless:
		e.open(owner)
	default:
		e.open(skills[0])
	}
}

// Changed follows an edit, and a change of the caster's or the skill's id.
func (e *skillEditor) Changed(event document.Event) {
	e.owner, e.tab = event.Follow(e.owner), event.Follow(e.tab)
	e.refresh()
}

// tabPaths lists the stats, the basic attack and then the skills.
func (e *skillEditor) tabPaths() []content.Path {
	paths := []content.Path{e.owner, e.owner.Join("basic")}
	skills, _ := content.Get[content.List[content.Skill]](e.env.Doc.Project(), e.owner.Join("skills"))
	for _, skill := range skills {
		paths = append(paths, e.owner.Join("skills", string(skill.ID)))
	}
	return paths
}

// open goes to a tab. A skill opens on its first action, which is what it is about.
func (e *skillEditor) open(tab content.Path) {
	e.tab, e.part, e.page = tab, 0, 0
	if skill, ok := content.Get[content.Skill](e.env.Doc.Project(), tab); ok && len(skill.Actions) > 0 {
		e.part = firstAction
	}
	e.refresh()
}

func (e *skillEditor) choose(part, page int) {
	e.env.Doc.Commit()
	e.part, e.page = part, page
	e.refresh()
}

// goTo opens the page that holds a path, and gives the keyboard to the field there.
func (e *skillEditor) goTo(path content.Path) {
	tabs := e.tabPaths()
	isPunch := e.owner == content.BossHeroPath && slices.Contains(punchFields(), path.Last())
	for _, e.tab = range slices.Backward(tabs) {
		if e.tab.Contains(path) || isPunch && e.tab == tabs[1] {
			break
		}
	}
	e.open(e.tab)
	for i, part := range e.shown.parts {
		if page := slices.IndexFunc(part.pages, func(p formPage) bool { return p.holds(path) }); page >= 0 {
			e.part, e.page = i, page
			e.refresh()
			e.formOf(part.pages[page]).Focus(path)
			return
		}
		if part.action == path {
			e.choose(i, 0)
		}
	}
}

func (e *skillEditor) refresh() {
	tabs := e.tabPaths()
	e.skillless = len(tabs) == 2
	if !slices.Contains(tabs, e.tab) {
		e.tab = tabs[len(tabs)-1]
		if e.skillless {
			e.tab = e.owner
		}
		e.part, e.page = 0, 0
	}
	e.tabs.SetTabs(e.tabTitles(tabs), slices.Index(tabs, e.tab))
	controls.SetPrimary(e.addSkill, e.skillless) // A first skill is what an author wants next.
	e.shown = e.readTab()
	e.part = min(e.part, len(e.shown.parts)-1)
	part := e.shown.parts[e.part]
	e.page = min(e.page, len(part.pages)-1)
	e.env.Play.Select(cmp.Or(part.action, e.tab))

	var lanes []timeline.Lane
	if e.shown.span > 0 {
		for _, p := range e.shown.parts {
			lanes = append(lanes, p.lane)
		}
	}
	e.timeline.SetLanes(lanes, max(e.shown.span, 1))
	e.timeline.Select(e.part)
	e.view.set(e.env.Doc.Project(), e.shown.diagram)
	var titles []string
	for _, p := range part.pages {
		titles = append(titles, e.env.Tr.T(p.title))
	}
	e.pages.SetTabs(titles, e.page)
	e.showForm(part.pages[e.page])

	shows := map[fyne.CanvasObject]bool{
		e.timeline: lanes != nil, e.view.root: e.shown.diagram != nil, e.pageRow: e.shown.skill != nil,
	}
	moved := false
	for object, visible := range shows {
		moved = controls.SetVisible(object, visible) || moved
	}
	if moved {
		e.root.Refresh()
	}
}

func (e *skillEditor) tabTitles(tabs []content.Path) []string {
	tr := e.env.Tr
	titles := []string{tr.T("skill.stats"), tr.T("type.BasicAttack")}
	if e.owner == content.BossHeroPath {
		titles[1] = tr.T("skill.punch")
	}
	for _, path := range tabs[2:] {
		node, _ := e.env.Doc.Project().At(path)
		title := node.Title(tr)
		if mood := node.Child("mood"); mood.String() != string(content.MoodAny) {
			title += " (" + tr.T(mood.Type.OptionLabel(mood.String())) + ")"
		}
		titles = append(titles, title)
	}
	return titles
}

func (e *skillEditor) formOf(p formPage) *form.Form {
	key := strings.Join(slices.Concat(p.only, []string{"-"}, p.without), " ")
	if e.forms[key] == nil {
		e.forms[key] = form.New(e.env, p.path, form.Options{Only: p.only, Without: p.without})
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
	label := locale.M("form.edit", locale.String("Field", part.lane.Label))
	e.env.Report(e.env.Doc.DoMerged("timeline", label, func(c *content.Change) { part.drag(c, grip, form.Decimal(seconds)) }))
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

// besideForm puts the diagram, if there is one, to the right of the form.
type besideForm struct{}

func (besideForm) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[1].MinSize() }

func (besideForm) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const formWidth, diagramShare = 300, 0.5
	var side float32
	if objects[0].Visible() {
		side = min(max(size.Width-formWidth, 0), size.Width*diagramShare)
		objects[0].Move(fyne.NewPos(size.Width-side, theme.Padding()))
		objects[0].Resize(fyne.NewSize(side, min(size.Height-2*theme.Padding(), 1.5*side)))
	}
	objects[1].Resize(size.SubtractWidthHeight(side, 0))
}
