package bosspane

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/monsterpane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// casterPane is the skill editor by itself, for a unit, a pattern or the hero.
type casterPane struct {
	env  *pane.Env
	path content.Path
	// ownerOf finds the caster to show for a path, which need not exist.
	ownerOf func(path content.Path) content.Path
	heading *widget.Label
	editor  *skillEditor
	view    *editorOrOffer
}

func newCasterPane(env *pane.Env, ownerOf func(content.Path) content.Path) *casterPane {
	p := &casterPane{env: env, ownerOf: ownerOf, heading: controls.Heading(""), editor: newSkillEditor(env)}
	env.Play.OnStatus(func(status mode.Payload) { p.editor.SetStatus(bossmode.StatusIn(status)) })
	return p
}

// NewUnits returns the pane of the minions and summons.
func NewUnits(env *pane.Env) pane.Pane {
	p := newCasterPane(env, entryOf(env, "/units"))
	header := withButtons(p.heading,
		playButton(env, "bosspane.try-unit", func() { tryUnit(env, p.path) }),
		menuButton(env, env.Tr.T("bosspane.used-by"), theme.MenuDropDownIcon(), p.userItems),
		iconButton(env, "bosspane.unit-stats", theme.ListIcon(), func() {
			env.Reveal(monsterpane.UnitStats.Join(p.path.Last()))
		}),
	)
	first := firstStep{label: locale.M("bosspane.new-minion"), add: AddUnit}
	p.view = newEditorOrOffer(env, above(header, p.editor.root), "bosspane.no-unit", first)
	p.view.under.Add(p.editor.timeline)
	return p
}

// NewPatterns returns the pane of the named patterns.
func NewPatterns(env *pane.Env) pane.Pane {
	p := newCasterPane(env, entryOf(env, content.PatternsPath))
	header := withButtons(p.heading, menuButton(env, env.Tr.T("bosspane.used-by"), theme.MenuDropDownIcon(), p.userItems))
	first := firstStep{labelFor[content.Pattern]("tree.add"), AddPattern, "bosspane.no-pattern.help"}
	p.view = newEditorOrOffer(env, above(header, p.editor.root), "bosspane.no-pattern", first)
	p.view.under.Add(p.editor.timeline)
	return p
}

// entryOf finds the entry of a list that holds a path, or else the list's first.
func entryOf(env *pane.Env, list content.Path) func(content.Path) content.Path {
	return func(path content.Path) content.Path {
		entries, _ := env.Doc.Project().At(list)
		if entries.Len() > 0 && (path == list || entries.Child(path.Head(2).Last()) == nil) {
			return entries.Element(0).Path()
		}
		return path.Head(2)
	}
}

// NewHero returns the pane of the boss mode's hero.
func NewHero(env *pane.Env) pane.Pane {
	p := newCasterPane(env, func(content.Path) content.Path { return content.BossHeroPath })
	play := playButton(env, "bosspane.try-hero", func() { startRun(env, bossFight(env)) })
	editor := above(withButtons(p.heading, play), p.editor.root)
	add := func(c *content.Change) content.Path {
		c.Include(content.BossHeroPath)
		return content.BossHeroPath
	}
	p.view = newEditorOrOffer(env, editor, "boss.no-hero", firstStep{label: labelFor[content.BossHero]("tree.add"), add: add})
	p.view.under.Add(p.editor.timeline)
	return p
}

func (p *casterPane) Content() fyne.CanvasObject { return p.view.root }

func (p *casterPane) Below() fyne.CanvasObject { return p.view.under }

func (p *casterPane) Close() { p.editor.Close() }

func (p *casterPane) Show(path content.Path) {
	p.path = p.ownerOf(path)
	if p.refresh() {
		p.editor.Show(p.path, path)
	}
}

func (p *casterPane) Changed(event document.Event) {
	followed := event.Follow(p.path)
	if p.view.empty || p.ownerOf(followed) != followed {
		p.Show(followed)
		return
	}
	p.path = followed
	if p.refresh() {
		p.editor.Changed(event)
	}
}

// refresh names the caster, and reports whether there is one.
func (p *casterPane) refresh() bool {
	node, ok := p.env.Doc.Project().At(p.path)
	exists := ok && node.Present() && node.Type.Kind == content.KindStruct
	p.view.setEmpty(!exists)
	if exists {
		name, _ := content.As[content.Text](node.Child("name"))
		p.heading.SetText(cmp.Or(p.env.Tr.Text(name), node.Title(p.env.Tr)))
	}
	return exists
}

// userItems leads to the phases, waves and skills that use the unit or the pattern, and offers to bring a unit.
func (p *casterPane) userItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	project := p.env.Doc.Project()
	for _, user := range project.Users(p.path) {
		items = append(items, fyne.NewMenuItem(project.Place(user.Parent(), p.env.Tr), func() { p.env.Reveal(user.Parent()) }))
	}
	if len(items) == 0 {
		items = append(items, &fyne.MenuItem{Label: p.env.Tr.T("bosspane.unused"), Disabled: true})
	}
	if boss := playedBoss(p.env); boss != nil && !p.editor.isPattern() {
		label := locale.M("bosspane.add-to-waves", locale.Wording("Boss", boss.Name))
		items = append(items, editItem(p.env, label, func(c *content.Change) content.Path {
			return addWave(c, content.BossPath(boss.ID), content.ID[content.Unit](p.path.Last()))
		}))
	}
	return items
}
