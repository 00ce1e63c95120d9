package bossmode

import (
	"slices"
	"sync/atomic"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Input is one tick, as a replay stores it.
type Input struct {
	Boss boss.Input `json:"boss,omitzero"`
}

// Since implements [mode.Relative] by counting the aim from the one before.
func (in Input) Since(before Input) Input {
	in.Boss.Aim = in.Boss.Aim.Sub(before.Boss.Aim)
	return in
}

// After implements [mode.Relative]. It refuses lengths that no hand gives, and whose squares would overflow.
func (in Input) After(before Input) (Input, bool) {
	const most = 1 << 29
	tick := &in.Boss
	tick.Aim = tick.Aim.Add(before.Boss.Aim)
	lengths := []int64{int64(tick.Aim.X), int64(tick.Aim.Y), int64(tick.Move.X), int64(tick.Move.Y)}
	return in, slices.Min(lengths) >= -most && slices.Max(lengths) <= most
}

// Game is the [mode.Game] of the boss fight.
type Game struct{ *boss.Game }

var _ mode.Aided = Game{}

// fights keeps the one that was prepared last, so that the runs of a batch share its walls and the ways round them.
type fights struct{ last atomic.Pointer[preparedFight] }

type preparedFight struct {
	project *content.Project
	boss    content.ID[content.Boss]
	fight   *boss.Fight
}

func (f *fights) prepare(project *content.Project, id content.ID[content.Boss]) (*boss.Fight, error) {
	if last := f.last.Load(); last != nil && last.project == project && last.boss == id {
		return last.fight, nil
	}
	fight, err := boss.Prepare(project, id)
	if err == nil {
		f.last.Store(&preparedFight{project, id, fight})
	}
	return fight, err
}

// begin lets the first boss or phase stand in for one that the set-up names
// and that has been deleted or renamed since.
func (f *fights) begin(project *content.Project, setup mode.Setup) (mode.Game, error) {
	s := SetupIn(setup)
	if project.Bosses.Find(s.Boss) == nil {
		s.Boss = ""
	}
	if project.Builds.Find(s.Build) == nil {
		s.Build = ""
	}
	fight, err := f.prepare(project, s.Boss)
	if err != nil {
		return nil, err
	}
	if s.Phase != "" && fight.Boss.Phases.Find(s.Phase) == nil {
		s.Phase, s.At = "", fight.Appears()
	}
	game, err := boss.New(fight, setup.Seed, boss.Setup{
		Phase: s.Phase, At: s.At, Distance: s.Distance, Stand: s.Stand, Minion: s.Minion, Build: s.Build,
		SafeFor: s.SafeFor, Aids: s.Controls.InForce(),
	})
	if err != nil {
		return nil, err
	}
	return Game{game}, nil
}

// Step plays one tick.
func (g Game) Step(in mode.Input) error {
	tick := in.(*Input).Boss
	err := CheckPick(g.Game, tick)
	if err == nil {
		g.Game.Step(tick)
	}
	return err
}

// SetAids takes a [boss.Aids].
func (g Game) SetAids(value mode.Value) error {
	aids, err := mode.Read[boss.Aids](value)
	if err != nil || !within(aids.KillRatio, content.One) {
		return mode.ErrRange()
	}
	g.Game.SetAids(aids)
	return nil
}

// CheckPick refuses a tick that would leave a fight waiting for an upgrade to be chosen.
func CheckPick(g *boss.Game, in boss.Input) error {
	offer := g.Offer()
	if len(offer) > 0 && (in.Pick < 1 || in.Pick > len(offer)) {
		return locale.M("replay.misfit.offer")
	}
	return nil
}

// SetProject carries on against the same boss.
func (g Game) SetProject(p *content.Project, renames content.Renames) error {
	fight, err := boss.Prepare(p, content.FollowID(renames, "/bosses", g.Fight().Boss.ID))
	if err != nil {
		return err
	}
	return g.SetFight(fight, renames)
}

// Clone returns an independent copy.
func (g Game) Clone() mode.Game { return Game{g.Game.Clone()} }

// Over reports that the fight is won or lost.
func (g Game) Over() bool { return g.Outcome() != boss.Playing }

// AppendMarks marks phases, the hits that the hero takes and the end.
func (g Game) AppendMarks(marks []mode.Mark) []mode.Mark {
	add := func(kind mode.MarkKind, label locale.Message, path content.Path) {
		marks = append(marks, mode.Mark{Kind: kind, Label: label, Path: path})
	}
	var lastHit content.Path
	for _, event := range g.Events() {
		switch {
		case event.Kind == boss.EventPhase:
			name := g.Fight().Boss.Phases.Find(event.Phase).ShownName()
			add(mode.MarkPhase, locale.M("replay.mark.phase", locale.Wording("Name", name)), event.Path)
		case event.Kind == boss.EventLevel:
			add(mode.MarkLevel, locale.M("replay.mark.level", locale.Int("Level", event.Amount)), "")
		case HurtsHero(&event):
			add(mode.MarkHit, locale.M("replay.mark.hit", locale.Int("Amount", event.Amount)), event.Path)
			lastHit = event.Path
		}
	}
	switch g.Outcome() {
	case boss.Won:
		add(mode.MarkWin, locale.M("boss.outcome.won"), "")
	case boss.Lost:
		add(mode.MarkDeath, locale.M("boss.outcome.lost"), lastHit)
	case boss.Playing:
	}
	return marks
}

// Clock is the time that the waves go by.
func (g Game) Clock() locale.Message {
	return locale.M("replay.clock.time", locale.String("Time", boss.Clock(g.Game.Clock())))
}

// Standing gives the outcome and the hero's health.
func (g Game) Standing() locale.Message {
	var scene boss.Scene
	g.Look(&scene)
	id := locale.ID("replay.standing." + g.Outcome())
	return locale.M(id, locale.Int("Health", scene.Hero.Health), locale.Nested("Clock", g.Clock()))
}

// Pilot returns a bot that gives up at the fight's limit.
func (g Game) Pilot(chosen mode.Bot, seed uint64) mode.Pilot {
	return g.pilot(bot.New(chosen, seed), g.Fight().Limit())
}

// pilot has a bot give so many inputs.
func (g Game) pilot(b *bot.Bot, left content.Ticks) mode.Pilot {
	var in Input
	return func() (mode.Input, bool) {
		left--
		in.Boss = b.Next(g.Game)
		return &in, left >= 0
	}
}
