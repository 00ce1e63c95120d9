package boss_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

const exam content.Path = "/bosses/exam-period"

var starter = sync.OnceValue(content.Starter)

// A passive hero does not even punch.
var (
	passive  = boss.Input{HoldPunch: true}
	punching = boss.Input{}
	fleeing  = boss.Input{HoldPunch: true, Move: plane.Direction{X: plane.Unit}}
	dodging  = boss.Input{HoldPunch: true, Move: plane.Direction{Y: plane.Unit}}
)

type edit = func(*content.Change)

func edited(edits ...edit) *content.Project {
	p := starter()
	for _, e := range edits {
		p = contenttest.Edited(p, e)
	}
	return p
}

func set(path content.Path, value any) edit { return func(c *content.Change) { c.Set(path, value) } }

func phasePath(id string) content.Path { return exam.Join("phases", id) }

// planted keeps a phase from walking, so that the gap to the hero is known.
func planted(phase string) edit { return set(phasePath(phase).Join("speed"), 0) }

func prepare(t testing.TB, p *content.Project) *boss.Fight {
	t.Helper()
	fight, err := boss.Prepare(p, "")
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

// run is a game with all that has happened in it, and what is to be seen now.
type run struct {
	*boss.Game
	boss.Scene
	t   *testing.T
	log []boss.Event
}

func start(t *testing.T, setup boss.Setup, edits ...edit) *run {
	t.Helper()
	game, err := boss.New(prepare(t, edited(edits...)), 1, setup)
	if err != nil {
		t.Fatal(err)
	}
	r := &run{Game: game, t: t}
	r.Look(&r.Scene)
	return r
}

// duel puts a phase a gap to the left of an invincible hero, with no minions.
func duel(t *testing.T, phase string, ratio content.Decimal, gap int, edits ...edit) *run {
	t.Helper()
	return start(t, boss.Setup{
		Phase: content.ID[content.Phase](phase), Distance: new(content.Whole(gap)),
		Aids: boss.Aids{KillRatio: &ratio, Invincible: true, NoMinions: true},
	}, edits...)
}

func (r *run) step(in boss.Input) {
	r.Step(in)
	r.log = append(r.log, r.Events()...)
	r.Look(&r.Scene)
}

// playTo plays all the ticks before one.
func (r *run) playTo(tick int, in boss.Input) *run {
	for range tick - int(r.Tick) {
		r.step(in)
	}
	return r
}

// until plays until something holds, and returns the tick that brought it about.
func (r *run) until(in boss.Input, holds func() bool) int {
	r.t.Helper()
	for range 10 * 60 * content.Second {
		if r.step(in); holds() {
			return int(r.Tick) - 1
		}
	}
	r.t.Fatal("it never happened")
	return 0
}

func (r *run) edit(edits ...edit) {
	r.t.Helper()
	if err := r.SetFight(prepare(r.t, edited(edits...)), nil); err != nil {
		r.t.Fatal(err)
	}
	r.Look(&r.Scene)
}

// amend edits the content that the run has now, where edit begins from the starter.
func (r *run) amend(e edit) {
	r.t.Helper()
	c := r.Fight().Project.Change()
	e(c)
	after, edits, err := c.Result()
	if err == nil {
		err = r.SetFight(prepare(r.t, after), edits)
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

// events lists those of a kind that name a skill, a unit or a source, or all of the kind for "".
func (r *run) events(kind boss.EventKind, name string) []boss.Event {
	return slices.DeleteFunc(slices.Clone(r.log), func(e boss.Event) bool {
		return e.Kind != kind || !slices.Contains([]string{"", e.By, string(e.Skill), string(e.Unit)}, name)
	})
}

func (r *run) happened(kind boss.EventKind, name string) func() bool {
	before := len(r.log)
	return func() bool {
		fresh := &run{log: r.log[before:]}
		before = len(r.log)
		return len(fresh.events(kind, name)) > 0
	}
}

// expect checks the ticks of some events.
func (r *run) expect(kind boss.EventKind, name string, want ...int) {
	r.t.Helper()
	var got []int
	for _, e := range r.events(kind, name) {
		got = append(got, int(e.Tick))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("%s %s at ticks %v, want %v", kind, name, got, want)
	}
}

// expectHits checks the ticks and the amount of the damage from a source.
func (r *run) expectHits(by string, amount int, ticks ...int) {
	r.t.Helper()
	r.expect(boss.EventDamage, by, ticks...)
	for _, e := range r.events(boss.EventDamage, by) {
		equal(r.t, "damage by "+by, int(e.Amount), amount)
	}
}

// foe is the boss, or nil while it cannot be seen.
func (r *run) foe() *boss.Body {
	if i := slices.IndexFunc(r.Bodies, func(b boss.Body) bool { return b.Boss }); i >= 0 {
		return &r.Bodies[i]
	}
	return nil
}

func (r *run) newest() *boss.Body { return &r.Bodies[len(r.Bodies)-1] }

func (r *run) gap() plane.Length { return r.Hero.Box.Gap(r.foe().Box) }

func (r *run) bossWalks() bool { return r.foe().Moved != plane.Vec{} && !r.foe().Rushing }

func (r *run) heroWalks() bool { return r.Hero.Moved != plane.Vec{} }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// measures checks a length in p, to a twentieth.
func measures(t *testing.T, what string, got plane.Length, want float64) {
	t.Helper()
	if math.Abs(got.Pixels()-want) > 0.05 {
		t.Errorf("%s: got %.3fp, want %.3fp", what, got.Pixels(), want)
	}
}

func sized(t *testing.T, what string, b plane.Box, width, height float64) {
	t.Helper()
	measures(t, what+"'s width", 2*b.Half.X, width)
	measures(t, what+"'s height", 2*b.Half.Y, height)
}

// paced checks a step against a speed in v, of which one is 10p a second.
func paced(t *testing.T, what string, step plane.Vec, v float64) {
	t.Helper()
	measures(t, what+" in a second", step.Times(60).Len(), 10*v)
}
