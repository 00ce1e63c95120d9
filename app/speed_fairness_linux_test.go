package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/widgettest"
)

// BenchmarkTimeToReact has the time from an edit to a skill's finished row while a fight plays,
// and the frames of a bullet-pattern fight without a search beside it and with one.
func BenchmarkTimeToReact(b *testing.B) {
	const colossus = "../assets/examples/colossus" + content.Extension
	b.Run("edit", func(b *testing.B) { report(b, 1, "react", "--play", "boss") })
	b.Run("idle", func(b *testing.B) { report(b, 1, "searched", colossus, "--play", "boss") })
	b.Run("searching", func(b *testing.B) { report(b, 1, "searching", colossus, "--play", "boss") })
}

func (p *probe) searching() (searching bool) {
	fyne.DoAndWait(func() { searching = strings.Contains(widgettest.Text(p.Object()), "Searching…") })
	return searching
}

func (p *probe) awaitSearch() {
	for p.searching() {
		time.Sleep(25 * time.Millisecond)
	}
}

func timeSearches(p *probe) {
	p.startFight()
	var delays []float64
	for i := range 8 {
		p.awaitSearch()
		began := time.Now()
		fyne.DoAndWait(func() {
			p.Env().Edit(locale.Message{}, func(c *content.Change) {
				c.SetNumber("/bosses/exam-period/phases/BS120/skills/BS120/windUp", content.Whole(4+i)/10)
			})
		})
		p.awaitSearch()
		delays = append(delays, milliseconds(time.Since(began)))
	}
	fmt.Println(percentile(delays, 50), "median-ms")
	fmt.Println(percentile(delays, 100), "longest-ms")
}

func countFramesAfterASearch(p *probe) {
	p.awaitSearch()
	countFramesOfAFight(p)
}

func countFramesDuringASearch(p *probe) {
	fyne.DoAndWait(func() { p.Reveal(content.PhasePath("colossus", "heart").Join(fairness.PhaseView)) })
	countFramesOfAFight(p)
	if !p.searching() {
		panic("the search ended before the frames were counted")
	}
}
