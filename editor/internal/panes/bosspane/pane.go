// Package bosspane is the panes of the boss mode: a boss with its phases, waves
// and settings; a minion or summon; and the hero.
package bosspane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// page is one tab of a boss.
type page interface {
	object() fyne.CanvasObject
	// show goes to a path of a boss, or stays where it is for the boss's own path.
	show(boss *content.Boss, path content.Path)
	changed(boss *content.Boss, event document.Event)
	// follow is given nil unless the boss in view is being fought.
	follow(status *bossmode.Status)
}

// The tabs of a boss.
const (
	phasesTab = iota
	wavesTab
	encounterTab
)

type bossPane struct {
	env   *pane.Env
	path  content.Path
	pages [3]page
	tabs  *controls.TabStrip
	host  *fyne.Container
	lanes *fyne.Container // the timeline of the phases' page
	view  *editorOrOffer
	// editor is that of the phases' page.
	editor *skillEditor
}

// New returns the pane of the bosses.
func New(env *pane.Env) pane.Pane {
	phases := newPhases(env)
	p := &bossPane{env: env, pages: [...]page{phases, newWaves(env), newEncounter(env)}, host: container.NewStack()}
	p.lanes, p.editor = container.NewStack(phases.view.under), phases.editor
	p.tabs = controls.NewTabStrip(func(tab int) {
		env.Doc.Commit()
		p.open(tab, p.path)
	})
	header := withButtons(p.tabs,
		iconButton(env, "bosspane.play-boss", theme.MediaPlayIcon(), func() { startRun(env, bossmode.Setup{Boss: p.boss().ID}) }),
		menuButton(env, env.Tr.T("type.Boss"), theme.MenuDropDownIcon(), p.bossItems),
	)
	p.view = newEditorOrOffer(env, above(header, p.host), "bosspane.no-boss", newBosses()...)
	p.view.under.Add(p.lanes)
	env.Play.OnStatus(func(mode.Payload) { p.follow() })
	if env.Play.Setup().Mode != bossmode.Name { // Otherwise a run or a replay has begun, and is left alone.
		waitForAuthor(env)
	}
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			waitForAuthor(env)
		}
	})
	return p
}

func newBosses() []firstStep {
	return []firstStep{
		{locale.M("bosspane.add-shooter"), AddBulletBoss, "bosspane.add-shooter.help"},
		{locale.M("bosspane.add-brawler"), AddBoss, "bosspane.add-brawler.help"},
	}
}

func (p *bossPane) Content() fyne.CanvasObject { return p.view.root }

func (p *bossPane) Below() fyne.CanvasObject { return p.view.under }

func (p *bossPane) Close() { p.editor.Close() }

func (p *bossPane) boss() *content.Boss {
	return p.env.Doc.Project().Bosses.Find(content.ID[content.Boss](p.path.Last()))
}

func (p *bossPane) Show(path content.Path) {
	p.path = path.Head(2)
	if len(path.Segments()) < 2 || p.boss() == nil {
		played := playedBoss(p.env)
		if played == nil {
			p.view.setEmpty(true)
			return
		}
		p.path = content.BossPath(played.ID)
		path = p.path
	}
	isFirst := p.view.empty
	p.view.setEmpty(false)
	p.playThisBoss(isFirst)
	switch {
	case p.path.Join("phases").Contains(path):
		p.open(phasesTab, path)
	case p.path.Join("waves").Contains(path):
		p.open(wavesTab, path)
	case path != p.path:
		p.open(encounterTab, path)
	default:
		p.open(p.tabs.Selected(), path)
	}
}

// playThisBoss makes the boss in view the one that is played, and forgets a starting phase that is gone.
// The new run waits for the author, so that the boss goes on fighting while it is edited.
func (p *bossPane) playThisBoss(isFirst bool) {
	setup, boss := p.env.Play.Setup(), p.boss()
	played := bossmode.SetupIn(setup)
	other := isFirst || playedBoss(p.env) != boss || played.Boss != "" && played.Boss != boss.ID
	if !other && (played.Phase == "" || boss.Phases.Find(played.Phase) != nil) {
		return
	}
	played.Controls.Waiting = true
	setup = setup.With(bossmode.Setup{Boss: boss.ID, Build: played.Build, Controls: played.Controls})
	p.env.Play.Remember(setup)
	if setup.Mode == bossmode.Name {
		p.env.Play.Restart()
	}
}

func (p *bossPane) open(tab int, path content.Path) {
	tr, page := p.env.Tr, p.pages[tab]
	p.tabs.SetTabs([]string{tr.T("field.Boss.phases"), tr.T("field.Boss.waves"), tr.T("bosspane.encounter")}, tab)
	if !slices.Contains(p.host.Objects, page.object()) {
		p.host.Objects = []fyne.CanvasObject{page.object()}
		p.host.Refresh()
	}
	p.env.Play.Select(p.path) // The phases go on to select a part of one.
	page.show(p.boss(), path)
	controls.SetVisibleIn(p.view.under, p.lanes, tab == phasesTab)
	p.follow()
}

func (p *bossPane) Changed(event document.Event) {
	p.path = event.Follow(p.path)
	if event.Opened {
		return // The workbench is about to show another pane.
	}
	if p.view.empty || p.boss() == nil {
		p.Show("/bosses")
		return
	}
	p.playThisBoss(false)
	p.pages[p.tabs.Selected()].changed(p.boss(), event)
	p.follow()
}

func (p *bossPane) follow() {
	status := bossmode.StatusIn(p.env.Play.Status())
	if status != nil && content.BossPath(status.Boss) != p.path {
		status = nil
	}
	p.pages[p.tabs.Selected()].follow(status)
}

func (p *bossPane) bossItems() (items []*fyne.MenuItem) {
	for _, way := range newBosses() {
		items = append(items, editItem(p.env, way.label, way.add))
	}
	first := editItem(p.env, locale.M("bosspane.make-first"), moving(p.path, 0))
	first.Checked = p.env.Doc.Project().Bosses[0] == p.boss()
	duplicate := editItem(p.env, labelFor[content.Boss]("tree.duplicate"), duplicating(p.path))
	tune := fyne.NewMenuItem(p.env.Tr.T("bosspane.tune"), func() { p.env.Reveal(pane.LabToolPath(pane.TuneTool, p.path)) })
	return append(items, duplicate, first, tune, fyne.NewMenuItemSeparator(),
		p.exportItem("bosspane.export-csv", ".csv"), p.exportItem("bosspane.export-json", ".json"), fyne.NewMenuItemSeparator(),
		deleteItem[content.Boss](p.env, p.path))
}

func (p *bossPane) exportItem(label locale.ID, extension string) *fyne.MenuItem {
	return fyne.NewMenuItem(p.env.Tr.T(label), func() {
		p.env.Doc.Commit()
		id := p.boss().ID
		p.env.PickToSave("bosspane.export", string(id), extension, func(file string) {
			p.env.ReportWritten(file, exporter.Boss(p.env.Doc.Project(), id, file, p.env.Tr))
		})
	})
}
