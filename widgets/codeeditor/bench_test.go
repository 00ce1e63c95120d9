package codeeditor

import (
	"image"
	"strconv"
	"strings"
	"testing"
)

// painted draws the view as Fyne would at scale 1.
func (v *view) painted() *image.RGBA {
	return v.paint(int(v.Size().Width), int(v.Size().Height)).(*image.RGBA)
}

// BenchmarkKey is one key in the middle of a text, with the picture that shows it.
func BenchmarkKey(b *testing.B) {
	for _, lines := range []int{40, 2000, 20000} {
		b.Run(strconv.Itoa(lines)+"-lines", func(b *testing.B) {
			half := strings.Repeat("  if (e.getDistance() < 150) { this.shoot(3); } // 가까우면 세게 쏜다\n", lines/2)
			e := open(b, half+"|\n"+half)
			keys := []string{"a", "<Return>", "<BackSpace>", "<BackSpace>"}
			for i := 0; b.Loop(); i++ {
				press(e, keys[i%len(keys)])
				e.view.painted()
			}
		})
	}
}
