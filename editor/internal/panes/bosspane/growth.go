package bosspane

import (
	"strings"

	"fyne.io/fyne/v2/container"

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

// newUpgradeCard says what a player reads on an upgrade's card, and offers what else the upgrade needs.
func newUpgradeCard(env *pane.Env) formpane.Part {
	var upgrade content.ID[content.Upgrade]
	teach := addButton(env, locale.M("bosspane.teach"), func(c *content.Change) content.Path {
		c.Include(content.BossHeroPath)
		refuseIfFull(c, len(c.Project().BossHero.Skills), content.MaxSkills)
		skill := addAutoShot(c)
		c.Set(skill.Join("upgrade"), upgrade)
		return skill
	})
	grow := controls.NewPrimaryButton(env.Tr.T("bosspane.grow"), nil, func() {
		env.Do("bosspane.grow", func(c *content.Change) { c.Include(content.BossPath(playedBoss(env).ID).Join("growth")) })
	})
	text := controls.Heading("")
	root := container.NewVBox(text, container.NewHBox(teach, grow))
	return formpane.Part{Content: root, Show: func(path content.Path) {
		upgrade = content.ID[content.Upgrade](path.Last())
		card := bosstable.DescribeUpgrade(env.Doc.Project(), upgrade, 1, env.Tr)
		text.SetText(env.Tr.T("bosspane.card", locale.String("Text", strings.ReplaceAll(card, "\n", " · "))))
		boss := playedBoss(env)
		controls.SetVisibleIn(root, grow, boss != nil && boss.Growth == nil)
	}}
}

// newBuildTrial starts the boss fight with the build in view.
func newBuildTrial(env *pane.Env) formpane.Part {
	var build content.ID[content.Build]
	root := container.NewHBox(playButton(env, "bosspane.try-build", func() {
		start := bossFight(env)
		start.Build = build
		startRun(env, start)
	}))
	return formpane.Part{Content: root, Show: func(path content.Path) { build = content.ID[content.Build](path.Last()) }}
}

// bossFight starts as the boss that is being played appears.
func bossFight(env *pane.Env) bossmode.Setup {
	if boss := playedBoss(env); boss != nil {
		return bossmode.Setup{Boss: boss.ID, At: content.TicksOf(boss.AppearsAfter)}
	}
	return bossmode.Setup{}
}
