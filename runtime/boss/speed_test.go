package boss_test

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
)

// BenchmarkStarter has the skilled bot play whole runs, on as many cores as -cpu gives.
func BenchmarkStarter(b *testing.B) {
	fight := prepare(b, starter())
	var seeds, ticks atomic.Uint64
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	b.ResetTimer()
	b.RunParallel(func(runs *testing.PB) {
		for runs.Next() {
			seed := seeds.Add(1)
			game, _ := boss.New(fight, seed, boss.Setup{})
			bot.New(mode.Bot{Name: mode.Skilled}, seed).Play(game, fight.Limit(), nil)
			ticks.Add(uint64(game.Summary().Ticks))
		}
	})
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(ticks.Load())/b.Elapsed().Seconds(), "ticks/s")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/float64(ticks.Load()), "allocs/tick") // with those of setting up
}

// BenchmarkCrowd is one tick and one look at it, in a crowd and in ten times that crowd.
func BenchmarkCrowd(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			game, _ := boss.New(prepare(b, contenttest.Crowd(300*times, 2000*times)), 1, invincible)
			for range 5 * content.Second {
				game.Step(punching)
			}
			var scene boss.Scene
			var bodies, shots int
			live := game.Clone()
			b.ReportAllocs()
			for b.Loop() {
				if live.Clock() == 15*content.Second {
					b.StopTimer()
					live = game.Clone()
					b.StartTimer()
				}
				live.Step(boss.Input{Skills: [4]bool{true, true}})
				live.Look(&scene)
				bodies, shots = bodies+len(scene.Bodies), shots+len(scene.Shots)
			}
			b.ReportMetric(float64(bodies/b.N), "enemies")
			b.ReportMetric(float64(shots/b.N), "shots")
		})
	}
}

// BenchmarkCurvingShots is one tick of 5,000 shots that all curve.
func BenchmarkCurvingShots(b *testing.B) {
	// They circle within 60p of the boss, and so meet no wall.
	ring := `[{"repeats": 20, "every": 0, "turn": 1, "projectile": {"count": 250, "spread": 360, "speed": 3, "range": 5000,
		"piercing": true, "hit": {}, "actions": [{"curve": {"rate": 80, "duration": 0}}]}}]`
	project := edited(unskilled("BS120"), planted("BS120"), acting(ring), set(phasePath("BS120").Join("basic"), nil))
	setup := boss.Setup{Phase: "BS120", Distance: new(100 * content.One), Aids: boss.Aids{Invincible: true, NoMinions: true}}
	game, _ := boss.New(prepare(b, project), 1, setup)
	var scene boss.Scene
	live := game
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i%5000 == 0 {
			b.StopTimer()
			live = game.Clone()
			live.Step(passive)
			b.StartTimer()
		}
		live.Step(passive)
	}
	live.Look(&scene)
	if len(scene.Shots) != 5000 {
		b.Fatalf("%d shots are left", len(scene.Shots))
	}
}

// BenchmarkAtTheCaps is one tick in which as many shots as can be alive each try to release a million actions, among 1,000 units.
func BenchmarkAtTheCaps(b *testing.B) {
	for _, action := range []string{"steer", "projectile", "touch"} {
		b.Run(action, func(b *testing.B) {
			flood := `[{"repeats": 1000, "every": 0.02, "group": {"actions": [{"repeats": 1000, "every": 0, "group": {"actions": [
				{"repeats": 1000, "every": 0, "` + action + `": {"whom": "allies"}}]}}]}}]`
			project := edited(unskilled("BS120"), planted("BS120"), acting(`[
				{"repeats": 10, "every": 0, "summon": {"unit": "drone", "count": 100}},
				{"repeats": 100, "every": 0, "projectile": {"count": 250, "speed": 0, "actions": `+flood+`}}]`))
			game, _ := boss.New(prepare(b, project), 1, boss.Setup{Phase: "BS120", Aids: boss.Aids{Invincible: true}})
			game.Step(passive)
			for b.Loop() {
				b.StopTimer()
				live := game.Clone()
				b.StartTimer()
				live.Step(passive)
			}
		})
	}
}
