// Package widgettest lets a test use a window as an author does: by what it says.
package widgettest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

// Visit calls visit for every visible object under root, with its position from root's parent.
func Visit(root fyne.CanvasObject, visit func(o fyne.CanvasObject, at fyne.Position)) {
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(o fyne.CanvasObject, at fyne.Position) {
		if o == nil || !o.Visible() {
			return
		}
		at = at.Add(o.Position())
		visit(o, at)
		var children []fyne.CanvasObject
		switch parent := o.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, at)
		}
	}
	walk(root, fyne.Position{})
}

// All returns the visible objects of type T under root.
func All[T any](root fyne.CanvasObject) []T {
	var found []T
	Visit(root, func(o fyne.CanvasObject, _ fyne.Position) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// Front is what the author can reach: the top dialog or menu, or else the window's content.
func Front(c fyne.Canvas) fyne.CanvasObject {
	if top := c.Overlays().Top(); top != nil {
		return top
	}
	return c.Content()
}

// Text is all that is written under root, with a space between the pieces.
func Text(root fyne.CanvasObject) string {
	var pieces []string
	for _, text := range All[*canvas.Text](root) {
		pieces = append(pieces, text.Text)
	}
	return strings.Join(strings.Fields(strings.Join(pieces, " ")), " ")
}

// Find returns the middle of the last text in front that starts with some words,
// preferring one that is just those words.
func Find(c fyne.Canvas, words string) (fyne.Position, bool) {
	var exact, starting []fyne.Position
	Visit(Front(c), func(o fyne.CanvasObject, at fyne.Position) {
		if text, ok := o.(*canvas.Text); ok && strings.HasPrefix(text.Text, words) {
			middle := at.AddXY(min(text.Size().Width, text.MinSize().Width)/2, text.Size().Height/2)
			starting = append(starting, middle)
			if text.Text == words {
				exact = append(exact, middle)
			}
		}
	})
	found := slices.Concat(starting, exact)
	if len(found) == 0 {
		return fyne.Position{}, false
	}
	return found[len(found)-1], true
}

// Locate is [Find], and fails the test if the words are not there.
func Locate(t testing.TB, c fyne.Canvas, words string) fyne.Position {
	t.Helper()
	at, ok := Find(c, words)
	if !ok {
		t.Fatalf("nothing says %q in: %s", words, Text(Front(c)))
	}
	return at
}

// Tap clicks where [Locate] finds some words.
func Tap(t testing.TB, c fyne.Canvas, words string) {
	t.Helper()
	test.TapCanvas(c, Locate(t, c, words))
}

// Drag presses at a place, moves across by each distance in turn, and lets go.
func Drag(t testing.TB, c fyne.Canvas, from fyne.Position, distances ...float32) {
	t.Helper()
	var target fyne.Draggable
	var at fyne.Position
	Visit(Front(c), func(o fyne.CanvasObject, corner fyne.Position) {
		inside := from.Subtract(corner)
		under := inside.X >= 0 && inside.Y >= 0 && inside.X < o.Size().Width && inside.Y < o.Size().Height
		if draggable, ok := o.(fyne.Draggable); ok && under {
			target, at = draggable, inside
		}
	})
	if target == nil {
		t.Fatalf("nothing at %v can be dragged", from)
	}
	for _, distance := range distances {
		at.X += distance
		target.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}, Dragged: fyne.Delta{DX: distance}})
	}
	target.DragEnd()
}
