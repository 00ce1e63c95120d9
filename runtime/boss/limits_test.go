package boss_test

import (
	"errors"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

func wall(x, y, width, height int) edit {
	return func(c *content.Change) {
		cells := content.NewGrid(image.Pt(width, height), func(image.Point) content.Cell { return content.CellWall })
		c.Paint("exam-hall", image.Pt(x, y), cells)
	}
}

func (r *run) expectNotice(notice boss.Notices) {
	r.t.Helper()
	if r.Notices()&notice == 0 {
		r.t.Errorf("the notices are %v, want %v", r.Notices().Messages(), notice.Messages())
	}
}

func expectProblem(t *testing.T, id locale.ID, edits ...edit) {
	t.Helper()
	problems := edited(edits...).Check()
	if !slices.ContainsFunc(problems, func(p content.Problem) bool { return p.Message.ID == id }) {
		t.Errorf("the problems are %v, want %s", problems, id)
	}
}

func TestAZeroCooldownIsListedAndCapped(t *testing.T) {
	eager := casts("beam", fields{"cooldown": "0", "recovery": "0"})
	expectProblem(t, "content.out-of-range", eager)
	r := dummy(t, 100, eager).playTo(10, passive)
	r.expect(boss.EventCast, "", 3, 6, 9)
	r.expectNotice(boss.NumbersCapped)
}

func TestASummonThatSummonsItselfIsListedAndCapped(t *testing.T) {
	for _, trigger := range []string{`"spawn"`, `"death"`} {
		hundred := fields{"trigger": trigger, "actions/0/summon/unit": `"drone"`, "actions/0/summon/count": "100"}
		breeds := skill("/units/drone", "summon", hundred)
		expectProblem(t, "boss.summons-itself", breeds)
		setup := boss.Setup{Minion: "drone", Aids: boss.Aids{Invincible: true}}
		r := start(t, setup, breeds, fatal).playTo(4, passive).playTo(100, punching)
		r.expectNotice(boss.UnitsCapped)
		if len(r.Bodies) > boss.MaxUnits {
			t.Errorf("%d units are alive", len(r.Bodies))
		}
	}
}

func TestAFloodOfShotsIsCapped(t *testing.T) {
	r := dummy(t, 100, casts("projectile", fields{
		"actions/0/repeats": "1000", "actions/0/every": "0.01",
		"actions/0/projectile/count": "360", "actions/0/projectile/speed": "0.1",
	})).playTo(first+80, passive)
	equal(t, "shots", len(r.Shots), boss.MaxHazards)
	r.expectNotice(boss.HazardsCapped)
}

func TestABossThatCannotBeFoughtSaysWhy(t *testing.T) {
	for want, broken := range map[locale.ID]edit{
		"boss.no-phases": set(exam.Join("phases"), []int{}),
		"boss.no-hero":   set(content.BossHeroPath, nil),
		"boss.no-arena":  set(exam.Join("arena"), "gone"),
		"boss.none":      remove(exam),
	} {
		_, err := boss.Prepare(edited(broken), "")
		if message, _ := errors.AsType[locale.Message](err); message.ID != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	expectProblem(t, "boss.no-phases", set(exam.Join("phases"), []int{}))
}

func TestAWalledInSpawnPointIsListedAndNotUsed(t *testing.T) {
	corner := []edit{wall(4, 2, 1, 4), wall(1, 5, 3, 1), waves(once("gear", 1, 200))}
	expectProblem(t, "boss.walled-in", corner...)
	r := start(t, invincible, corner...).playTo(61, passive)
	r.expectNotice(boss.SpawnWalledIn)
	equal(t, "minions", len(r.Bodies), 200)
	for _, b := range r.Bodies {
		if b.Box.Centre.X < 80*plane.P && b.Box.Centre.Y < 100*plane.P {
			t.Fatalf("a minion is walled in at %v", b.Box.Centre)
		}
	}

	// With the hero walled in, no minion can come, and the boss enters at the start.
	late := boss.Setup{At: 290 * content.Second}
	r = start(t, late, wall(13, 10, 7, 1), wall(13, 16, 7, 1), wall(13, 10, 1, 7), wall(19, 10, 1, 7))
	r.until(passive, func() bool { return r.Outcome() == boss.Lost })
	r.expectNotice(boss.NoSpawn)
}

// numbers lists the numbers of the boss mode in a project.
func numbers(p *content.Project) (all []*content.Node) {
	for _, part := range []content.Path{exam, content.BossHeroPath, "/units", content.UpgradesPath, content.BuildsPath} {
		n, _ := p.At(part)
		n.Walk(func(n *content.Node) bool {
			if n.Type.Kind.IsNumber() {
				all = append(all, n)
			}
			return true
		})
	}
	return all
}

func TestNoNumberBreaksARun(t *testing.T) {
	base := edited(grows)
	all := numbers(base)
	rapid.Check(t, func(t *rapid.T) {
		phase := rapid.SampledFrom(base.Bosses[0].Phases).Draw(t, "phase")
		c := base.Change()
		for _, n := range all {
			path := n.Path()
			inPlay := phasePath(string(phase.ID)).Contains(path) || content.UnitPath(phase.Minion).Contains(path) ||
				len(path.Segments()) <= 3 && !content.Path("/units").Contains(path)
			if inPlay && rapid.IntRange(0, 3).Draw(t, "changed") == 3 {
				c.Set(path, rapid.SampledFrom([]int{0, n.Field.Max.Round(), 999_999_999, -999_999_999}).Draw(t, string(path)))
			}
		}
		p, _, err := c.Result()
		if err != nil {
			t.Fatal(err)
		}
		fight, err := boss.Prepare(p, "")
		if err != nil {
			t.Fatal(err)
		}
		game, err := boss.New(fight, 1, boss.Setup{Phase: phase.ID, Build: "strong"})
		if err != nil {
			t.Fatal(err)
		}
		var scene boss.Scene
		middle := plane.Vec{X: 320 * plane.P, Y: 240 * plane.P}
		arena := plane.Box{Centre: middle, Half: middle}
		bot.New(mode.Bot{Name: mode.Skilled}, 1).Play(game, 6*content.Second, func() {
			game.Look(&scene)
			for _, b := range append(scene.Bodies, scene.Hero) {
				if b.Health < 0 || b.Health > b.MaxHealth || !arena.Within(plane.Box{Centre: b.Box.Centre}, 0) {
					t.Fatalf("at tick %d: %+v", scene.Tick, b)
				}
			}
		})
	})
}
