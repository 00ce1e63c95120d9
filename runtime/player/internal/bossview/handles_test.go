package bossview

import (
	"testing"

	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
)

// BenchmarkPointing is one look at a crowd and one drawing of it, without and with the author pointing.
func BenchmarkPointing(b *testing.B) {
	v := fightAfter(b, contenttest.Crowd(300, 5000), "", mode.Idle, 300)
	for _, name := range []string{"nobody", "pointing"} {
		b.Run(name, func(b *testing.B) {
			c := draw.NewCanvas(locale.New(locale.English))
			b.ReportAllocs()
			for b.Loop() {
				if name == "pointing" {
					c.Probe = &draw.Probe{Pointer: draw.Pt(100, 100), Selected: "/units/roundworm/skills/rna"}
				}
				c.Reset(c.Tr, v.tape.Project())
				v.look()
				v.Draw(c)
			}
			b.ReportMetric(float64(len(v.scene.Shots)), "shots")
		})
	}
}
