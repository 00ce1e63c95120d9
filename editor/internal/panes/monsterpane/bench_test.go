package monsterpane

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

// unchecked is a shell with no problems. The workbench checks off the UI thread, and the bench on it.
type unchecked struct{ *panetest.Bench }

func (unchecked) Problems() []content.Problem { return nil }

func BenchmarkTenThousandMonsters(b *testing.B) {
	a := open(b, content.Starter(), 0)
	a.Env.Shell = unchecked{a.Bench}
	a.Env.Doc.Open(contenttest.Largest())
	a.goTo(a.table.entry(a.table.Rows()/2).Path(), hpColumn)
	for _, job := range []struct {
		name string
		run  func(i int)
	}{
		{"move", func(i int) { a.press([]fyne.KeyName{fyne.KeyPageDown, fyne.KeyPageUp}[i%2]) }},
		{"edit", func(i int) { a.write(strconv.Itoa(1 + i%9)); a.press(fyne.KeyReturn) }},
		{"sort", func(int) { a.table.direction = 0; a.sort(nameColumn) }},
		{"filter", func(i int) { a.filter.SetText(strconv.Itoa(i % 10)) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				job.run(i)
			}
		})
	}
}
