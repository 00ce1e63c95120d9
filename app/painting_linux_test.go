package app

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

func TestPaintingOnlyTheChangesGivesTheSamePictureAsPaintingAll(t *testing.T) {
	for _, scale := range []string{"1", "0.8"} {
		editor := editorOn(t, t.TempDir(), "repaint", "--play", "boss")
		editor.Env = append(editor.Env, "FYNE_SCALE="+scale)
		succeed(t, editor, "every picture was the same")
	}
}

func TestASuspensionLeavesTheWindowWholeAndThePlayerAlive(t *testing.T) {
	editor := editorOn(t, t.TempDir(), "suspend", "--play", "boss")
	editor.Env = append(editor.Env, "FYNE_CACHE=12s")
	succeed(t, editor, "went on as before")
}

// settled waits for the window's picture to stop changing, and returns it.
func (p *probe) settled() *image.RGBA {
	var last *image.RGBA
	for {
		time.Sleep(250 * time.Millisecond)
		var seen image.Image
		fyne.DoAndWait(func() {
			p.canvas().Unfocus() // A caret blinks.
			seen = p.canvas().Capture()
		})
		picture := image.NewRGBA(seen.Bounds())
		draw.Draw(picture, picture.Rect, seen, image.Point{}, draw.Src)
		if last != nil && slices.Equal(last.Pix, picture.Pix) {
			return picture
		}
		last = picture
	}
}

// paintedAfresh is the window's picture after all of it has been covered and uncovered.
func (p *probe) paintedAfresh() *image.RGBA {
	cover, painted := canvas.NewRaster(nil), make(chan struct{}, 1)
	cover.Generator = func(int, int) image.Image {
		if len(painted) == 0 {
			painted <- struct{}{}
		}
		return image.NewUniform(color.White)
	}
	fyne.DoAndWait(func() {
		cover.Resize(p.canvas().Size())
		p.canvas().Overlays().Add(cover)
	})
	<-painted
	fyne.DoAndWait(func() { p.canvas().Overlays().Remove(cover) })
	return p.settled()
}

// difference is the least rectangle that holds all the pixels in which two pictures differ.
func difference(a, b *image.RGBA) (differing image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				differing = differing.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return differing
}

// compareRepaints goes through the panes and a dialog, each over what the one before it left.
func compareRepaints(p *probe) {
	for round := range slices.Chunk(p.Places(), 6) {
		p.comparePaints(fmt.Sprint(round), func() {
			fyne.DoAndWait(func() { p.Env().Play.SetPaused(false) })
			for _, place := range round {
				fyne.DoAndWait(func() { p.Reveal(place) })
				time.Sleep(100 * time.Millisecond)
			}
			fyne.DoAndWait(p.ShowPalette)
			time.Sleep(200 * time.Millisecond)
			xdotool("key", "Escape")
			fyne.DoAndWait(func() { p.Env().Play.SetPaused(true) })
		})
	}
	fmt.Println("every picture was the same")
}

// comparePaints tries again after a difference, which late news from a background job can also cause.
func (p *probe) comparePaints(what string, change func()) {
	var differing image.Rectangle
	for range 3 {
		change()
		if differing = difference(p.settled(), p.paintedAfresh()); differing.Empty() {
			return
		}
	}
	panic(fmt.Sprint("after ", what, " the pictures differ in ", differing))
}

// suspend stops both processes for longer than Fyne's caches and the player's watchdog last.
// It does so at the worst moment: in the middle of a paint, with a revision on its way.
func suspend(p *probe) {
	restart := func() {
		fyne.DoAndWait(func() {
			p.Env().Play.SetPaused(true)
			p.Env().Play.Restart()
			p.expect(p.Env().Play.Revision())
		})
		p.awaitPaint()
	}
	restart()
	p.settled()
	before, resumed := p.paintedAfresh(), make(chan struct{})
	fyne.DoAndWait(func() {
		watch := p.Viewport().OnPaint
		p.Viewport().OnPaint = func() {
			p.Viewport().OnPaint = watch
			player := family()[1]
			shell(`kill -STOP $1`, player)
			p.Env().Play.Restart()
			shell(`kill -STOP $2; sleep 16; kill -CONT $2 $1`, player, strconv.Itoa(os.Getpid()))
			close(resumed)
		}
		p.Viewport().Refresh()
	})
	<-resumed
	p.settled()
	fyne.DoAndWait(func() {
		if notice := p.Env().Play.Notice(); notice != nil {
			panic(notice.Error())
		}
	})
	restart()
	if differing := difference(before, p.settled()); !differing.Empty() {
		panic(fmt.Sprint("the window has changed in ", differing))
	}
	fmt.Println("went on as before")
}

func shell(script string, args ...string) {
	command := exec.CommandContext(context.Background(), "sh", append([]string{"-c", script, "sh"}, args...)...)
	if err := command.Run(); err != nil {
		panic(err)
	}
}
