package replay_test

import (
	"runtime"
	"testing"
	"time"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
)

const minute = int(60 * content.Second)

// longFight plays the starter's encounter for some minutes, with a hero who
// cannot die and, once the boss is there, a boss that cannot either.
func longFight(b *testing.B, minutes int) *author {
	b.Helper()
	minutes = min(contenttest.Times(minutes), mode.MaxSteps/minute)
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		for _, phase := range c.Project().Bosses[0].Phases {
			c.SetNumber(content.PhasePath(c.Project().Bosses[0].ID, phase.ID).Join("health"),
				content.Decimal(300*minutes)*content.One)
		}
	})
	a := open(b, project, mode.Setup{Mode: bossmode.Name, Seed: 1, Parts: mode.Pack(bossmode.Setup{Controls: invincible()})})
	for range minutes {
		a.pilot(mode.Skilled, minute)
		a.set("/bossHero/punchRange", 40+a.At()/minute%2)
	}
	if a.End() != minutes*minute {
		b.Fatalf("the fight was over after %d ticks", a.End())
	}
	return a
}

func BenchmarkSeekInTenMinutesOfTheBoss(b *testing.B) {
	a, moment := longFight(b, 10), 0
	var worst time.Duration
	for b.Loop() {
		moment = (moment + 22_247) % a.End()
		began := time.Now()
		a.Seek(moment)
		worst = max(worst, time.Since(began))
	}
	data, err := a.Recording().Encode()
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(len(data))/1000, "file-kB")
}

func BenchmarkRedoTenMinutesOfTheBoss(b *testing.B) {
	a := longFight(b, 10)
	for b.Loop() {
		a.redo()
		a.verdict()
	}
}

func BenchmarkAnHourOfPlay(b *testing.B) {
	held := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		before := held()
		a := longFight(b, 60)
		b.ReportMetric(held()-before, "MB")
		runtime.KeepAlive(a)
	}
}

// BenchmarkSeekBackInAnArenaRound gives the longest wait for a moment, and the longest that one call holds up the frames.
func BenchmarkSeekBackInAnArenaRound(b *testing.B) {
	for _, id := range []content.ID[content.Match]{"duel", "melee"} {
		project := contenttest.With(content.Starter(), "/matches/"+string(id)+"/rules/health", 1000)
		a := open(b, project, mode.Setup{Mode: arenamode.Name, Seed: 1, Parts: mode.Pack(arenamode.Setup{Match: id})})
		for a.arena().Stage == arenamode.Fighting {
			a.pilot("", 1)
		}
		seek := func(b *testing.B, prepare func()) {
			b.Helper()
			var worst, held time.Duration
			for moment := 0; b.Loop(); {
				a.Seek(a.End())
				prepare()
				moment = (moment + 7919) % a.End()
				for began, arrived := time.Now(), false; !arrived; {
					called := time.Now()
					arrived = a.Approach(moment)
					worst, held = max(worst, time.Since(began)), max(held, time.Since(called))
				}
			}
			b.ReportMetric(float64(a.End()), "turns")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
			b.ReportMetric(held.Seconds()*1000, "held-ms")
		}
		b.Run(string(id), func(b *testing.B) { seek(b, func() {}) })
		b.Run(string(id)+"-forgotten", func(b *testing.B) { seek(b, a.Close) })
		a.Close()
	}
}
