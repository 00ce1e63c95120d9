package bosspane

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/timeline"
)

// spriteWidth is that of the button for the sprite of every phase.
const spriteWidth = 96

// phases is the health bar, and under it the editor of the selected phase.
type phases struct {
	env     *pane.Env
	boss    *content.Boss
	at      int // the selected phase's position
	bar     *timeline.SegmentBar
	sprite  *form.Chooser
	heading *widget.Label
	minion  *widget.Button
	editor  *skillEditor
	view    *editorOrOffer
}

func newPhases(env *pane.Env) *phases {
	p := &phases{
		env: env, bar: timeline.NewSegmentBar(), sprite: form.NewChooser(),
		heading: controls.Heading(""), editor: newSkillEditor(env),
	}
	p.bar.OnSelected = func(i int) {
		env.Doc.Commit()
		p.show(p.boss, p.pathOf(i))
	}
	p.bar.OnHovered = p.name
	p.bar.OnMoved = func(from, to int) { edit(env, labelFor[content.Phase]("tree.move"), moving(p.pathOf(from), to)) }
	p.bar.OnResized, p.bar.OnDropped = p.resize, env.Doc.Seal
	p.bar.OnMenu = func(_ int, at fyne.Position) { showMenu(env, at, p.menu()) }

	adds := labelFor[content.Phase]("tree.add")
	add := iconButton(env, "type.Phase", theme.ContentAddIcon(), func() { edit(env, adds, p.add) })
	p.minion = widget.NewButton("", p.openMinion)
	play := playButton(env, "bosspane.play-phase", func() {
		startRun(env, bossmode.Setup{Boss: p.boss.ID, Phase: p.boss.Phases[p.at].ID})
	})
	sprite := container.NewGridWrap(fyne.NewSize(spriteWidth, add.MinSize().Height), p.sprite)
	top := container.NewVBox(
		container.NewBorder(nil, nil, container.NewCenter(sprite), container.NewCenter(add), p.bar),
		withButtons(p.heading, play, p.minion, menuButton(env, "", theme.MoreHorizontalIcon(), p.menu)),
	)
	p.view = newEditorOrOffer(env, above(top, p.editor.root), "boss.no-phases", firstStep{label: adds, add: p.add})
	p.view.under.Add(p.editor.timeline)
	return p
}

func (p *phases) object() fyne.CanvasObject { return p.view.root }

func (p *phases) pathOf(i int) content.Path { return content.PhasePath(p.boss.ID, p.boss.Phases[i].ID) }

// find is the position of the phase that holds a path, or -1.
func (p *phases) find(path content.Path) int {
	return slices.IndexFunc(p.boss.Phases, func(phase *content.Phase) bool {
		return content.PhasePath(p.boss.ID, phase.ID).Contains(path)
	})
}

func (p *phases) show(boss *content.Boss, path content.Path) {
	if p.boss == nil || p.boss.ID != boss.ID {
		p.at = 0
	}
	p.boss = boss
	if p.refresh(path) {
		p.editor.Show(p.pathOf(p.at), path)
	}
}

func (p *phases) changed(boss *content.Boss, event document.Event) {
	var selected content.Path
	if !p.view.empty {
		selected = event.Follow(p.pathOf(p.at))
	}
	p.boss = boss
	switch {
	case !p.refresh(selected):
	case p.pathOf(p.at) == selected:
		p.editor.Changed(event)
	default:
		p.editor.Show(p.pathOf(p.at), "")
	}
}

// refresh selects the phase that holds a path, if one does, and reports whether there is any phase.
func (p *phases) refresh(path content.Path) bool {
	p.view.setEmpty(len(p.boss.Phases) == 0)
	if p.view.empty {
		return false
	}
	if i := p.find(path); i >= 0 {
		p.at = i
	}
	p.at = min(p.at, len(p.boss.Phases)-1)
	segments := make([]timeline.Segment, len(p.boss.Phases))
	for i, phase := range p.boss.Phases {
		fill, _ := phase.Color.NRGBA()
		segments[i] = timeline.Segment{Label: p.title(i), Value: phase.Health.Value.String(), Weight: p.share(phase), Color: fill}
		if phase.CountsHits {
			segments[i].Value = p.env.Tr.T("bosspane.hits", locale.String("Hits", segments[i].Value))
		}
	}
	p.bar.SetSegments(segments, p.at)
	p.name(-1)
	sprite, _ := p.env.Doc.Project().At(p.pathOf(p.at).Join("sprite"))
	_, picture := form.Describe(p.env, sprite)
	p.sprite.Display(p.env.Tr.T("bosspane.sprite"), picture, func() {
		set := func(c *content.Change, id content.SpriteID) { c.SetBossSprite(p.boss, id) }
		form.PickSprite(p.env, form.Below(p.sprite), sprite, set)
	})
	label := p.env.Tr.T("bosspane.new-minion")
	if p.minionOf() != nil {
		label = p.env.Tr.T("bosspane.edit-minion")
	}
	if label != p.minion.Text {
		p.minion.SetText(label)
	}
	return true
}

func (p *phases) share(phase *content.Phase) float64 {
	return float64(phase.Share(content.Unscaled, p.env.Doc.Project().BossHero))
}

func (p *phases) title(i int) string {
	node, _ := p.env.Doc.Project().At(p.pathOf(i))
	return node.Title(p.env.Tr)
}

// name heads the editor with the phase under the pointer, since a narrow segment
// shows only its number, or with the selected phase for -1.
func (p *phases) name(i int) {
	importance := widget.LowImportance
	if i < 0 || i == p.at {
		i, importance = p.at, widget.MediumImportance
	}
	text := p.env.Tr.T("bosspane.phase", locale.Int("Number", i+1), locale.String("Name", p.title(i)))
	controls.SetMessage(p.heading, text, importance)
}

func (p *phases) follow(status *bossmode.Status) {
	live, left := -1, float32(0)
	if status != nil && status.Phase != "" && p.boss != nil {
		live = p.find(content.PhasePath(status.Boss, status.Phase))
		left = float32(status.Health) / float32(max(status.MaxHealth, 1))
	}
	p.bar.SetLive(live, left)
	p.editor.SetStatus(status)
}

// resize gives a phase the round health whose share of the bar is nearest a weight.
func (p *phases) resize(i int, weight float64) {
	phase := p.boss.Phases[i]
	health := weight * max(phase.Health.Value.Float(), 1) / p.share(phase)
	step := math.Pow(10, max(0, math.Floor(math.Log10(health/15))))
	p.env.Report(p.env.Doc.DoMerged("health bar", pane.FieldEdit("field.Phase.health"), func(c *content.Change) {
		setWithin(c, p.pathOf(i).Join("health"), form.Decimal(math.Round(health/step)*step))
	}))
}

func (p *phases) add(c *content.Change) content.Path {
	refuseIfFull(c, len(p.boss.Phases), content.MaxPhases)
	return addPhase(c, p.boss)
}

func (p *phases) minionOf() *content.Unit {
	return p.env.Doc.Project().Units.Find(p.boss.Phases[p.at].Minion)
}

func (p *phases) openMinion() {
	if unit := p.minionOf(); unit != nil {
		p.env.Reveal(content.UnitPath(unit.ID))
		return
	}
	edit(p.env, locale.M("bosspane.new-minion"), func(c *content.Change) content.Path { return addMinion(c, p.pathOf(p.at)) })
}

func (p *phases) menu() []*fyne.MenuItem {
	earlier := editItem(p.env, locale.M("bosspane.earlier"), moving(p.pathOf(p.at), p.at-1))
	later := editItem(p.env, locale.M("bosspane.later"), moving(p.pathOf(p.at), p.at+1))
	earlier.Disabled, later.Disabled = p.at == 0, p.at == len(p.boss.Phases)-1
	return []*fyne.MenuItem{
		editItem(p.env, labelFor[content.Phase]("tree.add"), p.add),
		editItem(p.env, labelFor[content.Phase]("tree.duplicate"), func(c *content.Change) content.Path {
			refuseIfFull(c, len(p.boss.Phases), content.MaxPhases)
			return c.Duplicate(p.pathOf(p.at))
		}),
		copyItem(p.env, "bosspane.copy", p.pathOf(p.at)),
		editItem(p.env, locale.M("bosspane.paste"), func(c *content.Change) content.Path {
			return pastePhase(c, clipboardText(), content.BossPath(p.boss.ID))
		}),
		fyne.NewMenuItem(p.env.Tr.T("skill.paste"), p.editor.pasteSkill),
		earlier, later, fyne.NewMenuItemSeparator(),
		deleteItem[content.Phase](p.env, p.pathOf(p.at)),
	}
}
