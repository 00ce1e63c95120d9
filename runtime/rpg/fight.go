package rpg

import (
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Fight is the boss action fight that an event has started, or nil. It is for
// looking at: its ticks are played through [Game.Step].
func (g *Game) Fight() *boss.Game { return g.fight }

func (g stepRunner) BossFight(id content.ID[content.Boss], build content.ID[content.Build]) {
	if g.project.Bosses.Find(id) == nil {
		g.dangling(string(id))
		return
	}
	g.state.staged++
	prepared, err := boss.Prepare(g.project, id)
	if err == nil {
		g.fight, err = boss.New(prepared, uint64(g.roll(forFight)), boss.Setup{Build: build})
	}
	if err != nil {
		why := locale.Both(locale.New(locale.English).Cause(err), locale.New(locale.Korean).Cause(err))
		g.emit(Event{Kind: NoFight, Name: why, Path: g.StepPath()})
		return
	}
	g.state.screen = FightScreen
	g.emit(Event{Kind: BattleBegan, Name: prepared.Boss.ShownName()})
}

func (g *Game) tick(in boss.Input) {
	g.fight.Step(in)
	outcome, name := g.fight.Outcome(), g.fight.Fight().Boss.ShownName()
	if outcome == boss.Playing {
		return
	}
	g.fight, g.state.screen = nil, MapScreen
	switch {
	case outcome == boss.Won:
		g.emit(Event{Kind: MonsterFell, Name: name})
		g.emit(Event{Kind: BattleWon})
		g.takeBranch(0)
	case len(g.step().Branch(1)) > 0:
		g.emit(Event{Kind: HeroFell})
		g.takeBranch(1)
	default:
		g.end(false)
	}
}

func (g *Game) followFight(old *Game, renames content.Renames) error {
	if g.fight == nil {
		return nil
	}
	was := old.fight.Fight().Boss
	now := g.project.Bosses.Find(content.FollowID(renames, "/bosses", was.ID))
	if now == nil {
		return locale.M("rpg.restart.monster", locale.Wording("Name", was.ShownName()))
	}
	prepared, err := boss.Prepare(g.project, now.ID)
	if err != nil {
		return err
	}
	return g.fight.SetFight(prepared, renames)
}
