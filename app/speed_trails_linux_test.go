package app

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

// BenchmarkTrailsFollowADrag counts the frames that show a new value, while the real mouse
// drags how sharply 500 shots of a paused fight turn.
func BenchmarkTrailsFollowADrag(b *testing.B) {
	report(b, 3, "trails", saved(b, contenttest.Crowd(30, 560)), "--play", "boss")
}

func dragUnderTrails(p *probe) {
	const homing content.Path = "/units/roundworm/skills/rna/actions/0/projectile/homing"
	p.until("500 shots", func() bool {
		status := bossmode.StatusIn(p.Env().Play.Status())
		enough := status != nil && status.Shots >= 500
		p.Env().Play.SetPaused(enough)
		return enough
	})
	p.focusField(homing)
	p.click("Homing")
	var label fyne.Position
	fyne.DoAndWait(func() {
		label, _ = widgettest.Find(p.canvas(), "Homing")
		fmt.Println(bossmode.StatusIn(p.Env().Play.Status()).Shots, "shots")
	})
	// A mouse reports 125 times a second, and does not wait for the window.
	window, drag := xdotool("search", "--onlyvisible", "--name", "Playbench$"), []string{"mousedown", "1"}
	for i := range 900 {
		x := int(label.X) + 10 + 3*max(i%120-60, 60-i%120)
		drag = append(drag, "mousemove", "--window", window, strconv.Itoa(x), strconv.Itoa(int(label.Y)), "sleep", "0.008")
	}
	done := make(chan string)
	go func() { done <- xdotool(append(drag, "mouseup", "1")...) }()
	time.Sleep(time.Second / 4)
	countFrames(p)
	<-done
}
