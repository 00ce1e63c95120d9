// Package repaint looks after the painting of Fyne's windows. It keeps Fyne from
// forgetting what is in view, and under software OpenGL it paints only what has changed.
//
// Both need methods of Fyne's canvas that are exported but name internal types, so
// they are called by reflection. A canvas without them is left to paint as it would.
package repaint

import (
	"image"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// BackBuffer is that of the current OpenGL context, and keeps its pixels when it is shown.
type BackBuffer interface {
	Show()
	// Size is the present one. Fyne takes a size that it has asked for as given, before the system has followed.
	Size() image.Point
}

// Watch looks after the app's windows, and those that it opens later, for as long as the program runs.
//
// With no buffer, the whole window is painted each time.
func Watch(app fyne.App, buffer BackBuffer) {
	visit := func() {
		for _, window := range app.Driver().AllWindows() {
			remember(window.Canvas())
			if buffer != nil {
				attach(window, buffer)
			}
		}
	}
	visit()
	go func() {
		for range time.Tick(time.Second) {
			fyne.DoAndWait(visit)
		}
	}()
}

// Now shows that a raster has gone from one opaque, tightly packed picture to another. Where it can,
// it paints the difference at once, without waiting for Fyne's next frame and its walks of every object.
func Now(raster *canvas.Raster, before, after *image.RGBA) {
	p, ok := painterOf(fyne.CurrentApp().Driver().CanvasForObject(raster)).(*painter)
	if !ok || !p.paintAlone(raster, before, after) {
		raster.Refresh()
	}
}

// remember keeps Fyne from forgetting which canvas the objects in view are on.
//
// Fyne forgets that a minute after it last asked, and painting does not count as asking.
// It drops the refreshes of such an object until the next paint. After the program has been
// suspended it forgets them all at once, so that nothing is left to cause that paint.
func remember(c fyne.Canvas) {
	driver := fyne.CurrentApp().Driver()
	walk(c, func(object fyne.CanvasObject) {
		if driver.CanvasForObject(object) == nil {
			c.Refresh(object)
		}
	})
}

// walk visits the objects that Fyne would paint, in its order.
func walk(c fyne.Canvas, visit func(fyne.CanvasObject)) {
	walkTrees := reflect.ValueOf(c).MethodByName("WalkTrees")
	if !walkTrees.IsValid() {
		return
	}
	visitor := walkTrees.Type().In(0)
	before := reflect.MakeFunc(visitor, func(args []reflect.Value) []reflect.Value {
		if node, ok := reflect.TypeAssert[interface{ Obj() fyne.CanvasObject }](args[0]); ok {
			visit(node.Obj())
		}
		return nil
	})
	walkTrees.Call([]reflect.Value{before, reflect.Zero(visitor)})
}

// painterOf is nil for a canvas that has no OpenGL painter yet, or is nil itself.
func painterOf(c fyne.Canvas) fynePainter {
	if c == nil {
		return nil
	}
	get := reflect.ValueOf(c).MethodByName("Painter")
	if !get.IsValid() {
		return nil
	}
	found, _ := reflect.TypeAssert[fynePainter](get.Call(nil)[0])
	return found
}

// attach puts our painter in front of Fyne's, unless it is there already.
func attach(window fyne.Window, buffer BackBuffer) {
	c := window.Canvas()
	own := painterOf(c)
	_, attached := own.(*painter)
	context, hasContext := window.(interface{ RunWithContext(func()) })
	set := reflect.ValueOf(c).MethodByName("SetPainter")
	if own == nil || attached || !hasContext || !set.IsValid() {
		return
	}
	p := reflect.ValueOf(newPainter(own, c, context.RunWithContext, buffer))
	if p.Type().AssignableTo(set.Type().In(0)) {
		set.Call([]reflect.Value{p})
	}
}
