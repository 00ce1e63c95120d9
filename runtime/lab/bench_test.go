package lab_test

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

func encounter(name mode.BotName, runs int) lab.Job {
	return lab.Job{
		Mode: bossmode.Mode(), Project: starter(), Setup: mode.Setup{Mode: bossmode.Name, Seed: 1}, Bot: mode.Bot{Name: name},
		Runs: runs,
	}
}

func measure(b *testing.B, job lab.Job) (last lab.Result) {
	job.Runs = contenttest.Times(job.Runs)
	for b.Loop() {
		last = do(b, job)
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
	return last
}

func BenchmarkTenThousandRPGGames(b *testing.B) {
	for _, name := range []mode.BotName{mode.Novice, mode.Skilled} {
		job := rpgJob(starter(), 10_000)
		job.Bot.Name = name
		b.Run(string(name), func(b *testing.B) { measure(b, job) })
	}
}

func BenchmarkThousandEncounters(b *testing.B) {
	for _, name := range []mode.BotName{mode.Population, mode.Skilled} {
		b.Run(string(name), func(b *testing.B) { measure(b, encounter(name, 1000)) })
	}
}

// BenchmarkSweep varies a number that the waves share, and one that they cannot touch.
func BenchmarkSweep(b *testing.B) {
	for _, r := range []lab.Range{span("/bossHero/punchRange", 30, 60), span(bossmode.AllHealth, 80, 120)} {
		job := encounter(mode.Population, 50)
		job.Sweep = &lab.Sweep{Range: r, Points: lab.UsualPoints}
		b.Run(r.Path.Last(), func(b *testing.B) { measure(b, job) })
	}
}

// BenchmarkFirstFigures includes starting the child process.
func BenchmarkFirstFigures(b *testing.B) {
	var waited time.Duration
	for b.Loop() {
		ctx, stop := context.WithCancel(b.Context())
		began := time.Now()
		_, err := lab.DoInChild(ctx, os.Args[0], encounter(mode.Population, 1000), func(lab.Result) {
			if ctx.Err() == nil {
				waited += time.Since(began)
			}
			stop()
		})
		if ctx.Err() == nil {
			b.Fatal(err)
		}
		stop()
	}
	b.ReportMetric(waited.Seconds()/float64(b.N), "s")
}

func measureTuning(b *testing.B, job lab.Job, r lab.Range, winRate float64) {
	job.Tune = &lab.Tune{Numbers: []lab.Range{r}, Target: lab.Target{Measure: lab.WinRate, Value: winRate}}
	t := measure(b, job).Tuning
	runs := t.Before.Runs + t.After.Runs
	for _, p := range t.Probes {
		runs += p.Runs
	}
	b.ReportMetric(float64(runs), "runs")
	if t.Verdict != lab.Reached {
		b.Errorf("%s at %v with %+v", t.Verdict, t.Values, t.After.WinRate)
	}
}

func BenchmarkTuneOneRPGNumber(b *testing.B) {
	measureTuning(b, rpgJob(starter(), rpgmode.Mode().Lab.Runs), span("/hero/hp", 25, 1000), 0.3)
}

func BenchmarkTuneOneBossNumber(b *testing.B) {
	measureTuning(b, encounter(mode.Population, lab.UsualTuningRuns(bossmode.Mode())), span("/bossHero/health", 100, 4000), 0.5)
}

// BenchmarkMemory reports the most that is alive at any report of progress.
func BenchmarkMemory(b *testing.B) {
	for _, runs := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(runs, "runs"), func(b *testing.B) {
			var most uint64
			sample := func(lab.Result) {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				most = max(most, stats.HeapAlloc)
			}
			for b.Loop() {
				if _, err := lab.Do(b.Context(), rpgJob(starter(), runs), sample); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(most)/1e6, "MB-live")
		})
	}
}
