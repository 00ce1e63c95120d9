package replay

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Boss is the Game of the boss fight.
type Boss struct{ *boss.Game }

// beginBoss lets the first boss or phase stand in for one that the set-up names
// and that has been deleted or renamed since.
func beginBoss(project *content.Project, setup wire.Setup) (Game, error) {
	s := setup.Boss
	if project.Bosses.Find(s.Boss) == nil {
		s.Boss = ""
	}
	if project.Builds.Find(s.Build) == nil {
		s.Build = ""
	}
	fight, err := boss.Prepare(project, s.Boss)
	if err != nil {
		return nil, err
	}
	if s.Phase != "" && fight.Boss.Phases.Find(s.Phase) == nil {
		s.Phase, s.At = "", fight.Appears()
	}
	game, err := boss.New(fight, setup.Seed, boss.Setup{
		Phase: s.Phase, At: s.At, Distance: s.Distance, Minion: s.Minion, Build: s.Build, Aids: s.Controls.Aids,
	})
	if err != nil {
		return nil, err
	}
	return &Boss{game}, nil
}

// Step plays one tick.
func (g *Boss) Step(in Input) error {
	if in.RPG != nil {
		return locale.M("replay.misfit.mode")
	}
	err := checkPick(g.Game, in.Boss)
	if err == nil {
		g.Game.Step(in.Boss)
	}
	return err
}

// checkPick refuses a tick that would leave a fight waiting for an upgrade to be chosen.
func checkPick(g *boss.Game, in boss.Input) error {
	if offer := g.Offer(); len(offer) > 0 && (in.Pick < 1 || in.Pick > len(offer)) {
		return locale.M("replay.misfit.offer")
	}
	return nil
}

// SetProject carries on against the same boss.
func (g *Boss) SetProject(p *content.Project, renames content.Renames) error {
	fight, err := boss.Prepare(p, content.FollowID(renames, "/bosses", g.Fight().Boss.ID))
	if err != nil {
		return err
	}
	return g.SetFight(fight)
}

// Clone returns an independent copy.
func (g *Boss) Clone() Game { return &Boss{g.Game.Clone()} }

// Over reports that the fight is won or lost.
func (g *Boss) Over() bool { return g.Outcome() != boss.Playing }

// AppendMarks marks phases, the hits that the hero takes and the end.
func (g *Boss) AppendMarks(marks []wire.Mark) []wire.Mark {
	for _, event := range g.Events() {
		switch {
		case event.Kind == boss.EventPhase:
			name := g.Fight().Boss.Phases.Find(event.Phase).ShownName()
			marks = append(marks, wire.Mark{Kind: wire.MarkPhase, Label: locale.M("replay.mark.phase", locale.Wording("Name", name))})
		case event.Kind == boss.EventLevel:
			marks = append(marks, wire.Mark{Kind: wire.MarkLevel, Label: locale.M("replay.mark.level", locale.Int("Level", event.Amount))})
		case event.Kind == boss.EventDamage && event.Target == "hero":
			marks = append(marks, wire.Mark{Kind: wire.MarkHit, Label: locale.M("replay.mark.hit", locale.Int("Amount", event.Amount))})
		}
	}
	switch g.Outcome() {
	case boss.Won:
		return append(marks, wire.Mark{Kind: wire.MarkWin, Label: locale.M("boss.outcome.won")})
	case boss.Lost:
		return append(marks, wire.Mark{Kind: wire.MarkDeath, Label: locale.M("boss.outcome.lost")})
	default:
		return marks
	}
}

// Clock is the time that the waves go by.
func (g *Boss) Clock() locale.Message {
	return locale.M("replay.clock.time", locale.String("Time", boss.Clock(g.Game.Clock())))
}

// Standing gives the outcome and the hero's health.
func (g *Boss) Standing() locale.Message {
	var scene boss.Scene
	g.Look(&scene)
	return heroStanding(string(g.Outcome()), scene.Hero.Health, g.Clock())
}

// Pilot returns a bot that gives up at the fight's limit.
func (g *Boss) Pilot(player bot.Player, seed uint64) Pilot {
	b, left := bot.New(player, seed), g.Fight().Limit()
	return func() (Input, bool) {
		left--
		return Input{Boss: b.Next(g.Game)}, left >= 0
	}
}
