package session_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/rpgview"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// The dice game is all that a fourth mode needs. Ten dice are thrown, each with a bonus of the
// player's choice, and the game is won if they add up to the hero's HP.
func diceMode() *mode.Mode {
	begin := func(p *content.Project, setup mode.Setup) (mode.Game, error) {
		return &dice{goal: p.Hero.HP, seed: setup.Seed}, nil
	}
	return &mode.Mode{
		Name: "dice", Begin: begin, NewInputs: mode.InputsOf[throw],
		Lab: mode.Lab{Content: []content.Path{"/hero"}, Runs: 400, Play: playDice},
	}
}

type throw struct {
	Bonus int `json:"bonus"`
}

type dice struct {
	goal, thrown, total int
	seed                uint64
}

func (d *dice) Step(in mode.Input) error {
	d.thrown++
	d.total += 1 + rand.New(rand.NewPCG(d.seed, uint64(d.thrown))).IntN(6) + in.(*throw).Bonus
	return nil
}

func (d *dice) SetProject(p *content.Project, _ content.Renames) error {
	d.goal = p.Hero.HP
	return nil
}

func (d *dice) Reseed(seed uint64)                      { d.seed = seed }
func (d *dice) Clone() mode.Game                        { return new(*d) }
func (d *dice) Checksum() uint64                        { return uint64(d.total) }
func (d *dice) Over() bool                              { return d.thrown == 10 }
func (*dice) AppendMarks(marks []mode.Mark) []mode.Mark { return marks }
func (d *dice) Clock() locale.Message {
	return locale.M("replay.clock.step", locale.Int("Step", d.thrown))
}
func (d *dice) Standing() locale.Message { return d.Clock() }
func (*dice) Pilot(mode.Bot, uint64) mode.Pilot {
	return func() (mode.Input, bool) { return &throw{}, true }
}

func playDice(_ context.Context, game mode.Game, _ mode.Pilot, run *mode.Run) error {
	d := game.(*dice)
	for !d.Over() {
		if err := d.Step(&throw{}); err != nil {
			return err
		}
	}
	run.Outcome, run.Steps, run.Duration = mode.Lost, d.thrown, d.thrown
	if d.total >= d.goal {
		run.Outcome = mode.Won
	}
	return nil
}

type diceStatus struct{ Total int }

func (diceStatus) Mode() mode.Name { return "dice" }

// diceView throws a die with a bonus of 100 at each key.
type diceView struct{ tape *replay.Tape }

func startDice(project *content.Project, setup mode.Setup, _ *session.Host) (session.View, error) {
	tape, err := replay.Start(diceMode(), project, setup)
	return &diceView{tape}, err
}

func (v *diceView) Tick(in *input.Snapshot) {
	if in.Any() {
		_ = v.tape.Play(&throw{Bonus: 100}) // Every throw fits.
	}
}

func (v *diceView) Edit(p *content.Project, edits []content.Edit) error { return v.tape.Edit(p, edits) }
func (v *diceView) Status() mode.Own                                    { return diceStatus{v.tape.Game().(*dice).total} }
func (v *diceView) Tape() *replay.Tape                                  { return v.tape }
func (v *diceView) Show(tape *replay.Tape)                              { v.tape = tape }
func (v *diceView) Watch()                                              { v.tape.Forward() }
func (v *diceView) Close()                                              { v.tape.Close() }
func (*diceView) Resting() bool                                         { return true }
func (*diceView) Draw(*draw.Canvas)                                     {}
func (*diceView) Command(mode.Payload)                                  {}

func TestAFourthModePlaysRewindsAndIsSaved(t *testing.T) {
	s := session.New([]session.Mode{
		{Mode: rpgmode.Mode(), Start: rpgview.Start},
		{Mode: diceMode(), Start: startDice},
	})
	totalAfter := func(request wire.Request) int {
		t.Helper()
		if err := s.Handle(request); err != nil || s.Failure() != nil {
			t.Fatal(err, s.Failure())
		}
		s.Advance(0)
		return mode.In[diceStatus](s.Status()).Total
	}
	totals := []int{totalAfter(wire.Request{Project: content.Starter(), Setup: &mode.Setup{Mode: "dice", Seed: 7}})}
	for i := range 3 {
		totals = append(totals, totalAfter(wire.Request{Press: &wire.Press{Key: wire.Digit(i), Down: true}, Step: true}))
	}
	if totals[3] < 303 || totals[3] > 318 {
		t.Fatalf("three throws gave %v", totals)
	}
	if got := totalAfter(wire.Request{Rewind: &wire.Rewind{Seek: new(1), Save: wire.SaveReplay}}); got != totals[1] {
		t.Errorf("rewinding to the first of %v gave %d", totals, got)
	}
	file := s.News().Saved[0].Replay
	totalAfter(wire.Request{Restart: true})
	if got := totalAfter(wire.Request{Rewind: &wire.Rewind{Open: file, Seek: new(3)}}); got != totals[3] {
		t.Errorf("the replay of %v ends with %d", totals, got)
	}
}

func TestAFourthModeIsSweptAndTunedInTheLab(t *testing.T) {
	job := lab.Job{Mode: diceMode(), Project: content.Starter(), Runs: 2000}
	goal := lab.Range{Path: "/hero/hp", Low: content.Whole(10), High: content.Whole(61)}
	job.Sweep = &lab.Sweep{Range: goal, Points: 2}
	result, err := lab.Do(t.Context(), job, nil)
	if err != nil || result.Swept[0].WinRate.Value != 1 || result.Swept[1].WinRate.Value != 0 {
		t.Fatalf("ten dice always make 10 and never 61: got %+v, %v", result.Swept, err)
	}
	// They make 36 or more 46.4% of the time.
	job.Sweep, job.Tune = nil, &lab.Tune{Numbers: []lab.Range{goal}, Target: lab.Target{Measure: lab.WinRate, Value: 0.464}}
	result, err = lab.Do(t.Context(), job, nil)
	if err != nil || result.Tuning.Verdict != lab.Reached || result.Tuning.Values[0] != content.Whole(36) {
		t.Errorf("got %+v, %v", result.Tuning, err)
	}
}
