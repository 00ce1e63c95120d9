package bosspane

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// NewUpgrades returns the pane of the hero's upgrades.
func NewUpgrades(env *pane.Env) pane.Pane {
	return formpane.For(content.UpgradesPath, formpane.Options{Above: newUpgradeCard})(env)
}

// NewBuilds returns the pane of the named builds.
func NewBuilds(env *pane.Env) pane.Pane {
	return formpane.For(content.BuildsPath, formpane.Options{Above: newBuildTrial})(env)
}

// upgradeCard says what a player reads on an upgrade's card, and offers what else the upgrade needs.
type upgradeCard struct {
	env     *pane.Env
	upgrade content.ID[content.Upgrade]
	text    *widget.Label
	grow    *widget.Button
	root    *fyne.Container
}

func newUpgradeCard(env *pane.Env) formpane.Part {
	u := &upgradeCard{env: env, text: newHeading()}
	grows := locale.M("bosspane.grow")
	teach := addButton(env, locale.M("bosspane.teach"), func(c *content.Change) content.Path {
		c.Include(content.BossHeroPath)
		if len(c.Project().BossHero.Skills) >= content.MaxSkills {
			c.Fail(listFull(content.MaxSkills))
		}
		return addLearntSkill(c, u.upgrade)
	})
	u.grow = &widget.Button{Text: env.Tr.Message(grows), Importance: widget.HighImportance, OnTapped: func() {
		undoStep(env, grows, func(c *content.Change) content.Path {
			c.Include(content.BossPath(playedBoss(env).ID).Join("growth"))
			return ""
		})
	}}
	u.root = container.NewVBox(u.text, container.NewHBox(teach, u.grow))
	return u
}

func (u *upgradeCard) Content() fyne.CanvasObject { return u.root }

func (u *upgradeCard) Show(path content.Path) {
	u.upgrade = content.ID[content.Upgrade](path.Last())
	card := bosstable.DescribeUpgrade(u.env.Doc.Project(), u.upgrade, 1, u.env.Tr)
	u.text.SetText(u.env.Tr.T("bosspane.card", locale.String("Text", strings.ReplaceAll(card, "\n", " · "))))
	boss := playedBoss(u.env)
	if controls.SetVisible(u.grow, boss != nil && boss.Growth == nil) {
		u.root.Refresh()
	}
}

// buildTrial starts the boss fight with the build in view.
type buildTrial struct {
	build content.ID[content.Build]
	root  *fyne.Container
}

func newBuildTrial(env *pane.Env) formpane.Part {
	b := &buildTrial{}
	b.root = container.NewHBox(playButton(env, "bosspane.try-build", func() {
		start := bossFight(env)
		start.Build = b.build
		startRun(env, start)
	}))
	return b
}

func (b *buildTrial) Content() fyne.CanvasObject { return b.root }
func (b *buildTrial) Show(path content.Path)     { b.build = content.ID[content.Build](path.Last()) }

// bossFight starts as the boss that is being played appears.
func bossFight(env *pane.Env) bossmode.Setup {
	if boss := playedBoss(env); boss != nil {
		return bossmode.Setup{Boss: boss.ID, At: content.TicksOf(boss.AppearsAfter)}
	}
	return bossmode.Setup{}
}
