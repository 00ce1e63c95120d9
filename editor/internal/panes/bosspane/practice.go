package bosspane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func aidsOf(env *pane.Env) boss.Aids { return bossmode.SetupIn(env.Play.Setup()).Controls.Aids }

// changeControls alters the tester's controls over this run and those to come.
func changeControls(env *pane.Env, alter func(*bossmode.Controls)) {
	setup := bossmode.SetupIn(env.Play.Setup())
	alter(&setup.Controls)
	env.Play.Command(setup.Controls)
	env.Play.Remember(env.Play.Setup().With(setup))
}

// waitForAuthor lets nobody die until the author moves, if the boss appears at once and so gives no time to edit.
func waitForAuthor(env *pane.Env) {
	if played := playedBoss(env); played != nil && played.AppearsAfter == 0 {
		changeControls(env, func(c *bossmode.Controls) { c.Waiting = true })
	}
}

// toggleSolo loops a skill alone against a boss that cannot die, or ends that.
func toggleSolo(env *pane.Env, skill content.Path) {
	on := aidsOf(env).Solo != skill
	changeControls(env, func(c *bossmode.Controls) {
		c.Aids.Solo, c.Aids.Endless = "", on
		if on {
			c.Aids.Solo = skill
		}
	})
	if on {
		preview(env, skill.Parent().Parent())
	}
}

func toggleMute(env *pane.Env, skill content.Path) {
	changeControls(env, func(c *bossmode.Controls) {
		if i := slices.Index(c.Aids.Muted, skill); i >= 0 {
			c.Aids.Muted = slices.Delete(slices.Clone(c.Aids.Muted), i, i+1)
		} else {
			c.Aids.Muted = append(slices.Clone(c.Aids.Muted), skill)
		}
	})
}

// practiceBar says which skills are looped or muted, while any are, and ends that in one click.
type practiceBar struct {
	env   *pane.Env
	label *widget.Label
	root  fyne.CanvasObject
}

func newPracticeBar(env *pane.Env) *practiceBar {
	b := &practiceBar{env: env, label: &widget.Label{Truncation: fyne.TextTruncateEllipsis, Importance: widget.WarningImportance}}
	b.root = withButtons(b.label, iconButton(env, "practice.stop", theme.CancelIcon(), func() {
		changeControls(env, func(c *bossmode.Controls) { c.Aids.Solo, c.Aids.Muted, c.Aids.Endless = "", nil, false })
	}))
	b.root.Hide()
	env.Doc.Subscribe(b.followSkills)
	return b
}

// refresh reports whether the bar has come or gone.
func (b *practiceBar) refresh() bool {
	var clauses []string
	aids, tr := aidsOf(b.env), b.env.Tr
	if skill, ok := b.env.Doc.Project().At(aids.Solo); ok && aids.Solo != "" {
		clauses = append(clauses, tr.T("practice.soloed", locale.String("Skill", skill.Title(tr))))
	} else if aids.Endless {
		clauses = append(clauses, tr.T("practice.endless"))
	}
	if len(aids.Muted) > 0 {
		clauses = append(clauses, tr.T("practice.muted-count", locale.Int("Skills", len(aids.Muted))))
	}
	controls.SetText(b.label, strings.Join(clauses, separatorDot))
	return controls.SetVisible(b.root, clauses != nil)
}

// followSkills keeps up with skills that are renamed, and lets go of those that are deleted.
func (b *practiceBar) followSkills(event document.Event) {
	follow := func(path content.Path) content.Path {
		if _, ok := content.Get[content.Skill](b.env.Doc.Project(), event.Follow(path)); ok {
			return event.Follow(path)
		}
		return ""
	}
	was := aidsOf(b.env)
	solo, muted := follow(was.Solo), []content.Path(nil)
	for _, skill := range was.Muted {
		if now := follow(skill); now != "" {
			muted = append(muted, now)
		}
	}
	if solo != was.Solo || !slices.Equal(muted, was.Muted) {
		changeControls(b.env, func(c *bossmode.Controls) {
			c.Aids.Solo, c.Aids.Muted, c.Aids.Endless = solo, muted, was.Endless && (solo != "" || was.Solo == "")
		})
	}
}
