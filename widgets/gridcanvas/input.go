package gridcanvas

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

type gesture int

const (
	idle gesture = iota
	pressing
	panning
	navigating
)

// pointer is the state of the mouse.
type pointer struct {
	gesture gesture
	pixel   image.Point
	cell    image.Point
	// part is which of the cell's divisions it is in.
	part image.Point
	// navigator is the one that is being navigated by.
	navigator navigator
	over      bool
	spaceHeld bool
	wheel     float32
}

// MouseDown implements [desktop.Mouseable].
func (c *Canvas) MouseDown(event *desktop.MouseEvent) {
	controls.Focus(c, c)
	if c.pointer.gesture != idle {
		return
	}
	c.moveTo(event.Position)
	primary := event.Button == desktop.MouseButtonPrimary
	n, onNavigator := c.navigatorAt(c.pointer.pixel)
	switch {
	case primary && onNavigator:
		c.pointer.gesture, c.pointer.navigator = navigating, n
		c.navigate(n, c.pointer.pixel)
	case event.Button == desktop.MouseButtonTertiary, primary && (c.Panning || c.pointer.spaceHeld):
		c.pointer.gesture = panning
	case primary:
		c.pointer.gesture = pressing
		c.owner.Press(c.pointer.cell)
	}
}

// MouseUp implements [desktop.Mouseable].
func (c *Canvas) MouseUp(*desktop.MouseEvent) { c.DragEnd() }

// DoubleTapped implements [fyne.DoubleTappable].
func (c *Canvas) DoubleTapped(event *fyne.PointEvent) {
	if c.OnDoubleTapped != nil {
		c.OnDoubleTapped(c.camera.cellAt(c.camera.pixel(event.Position)))
	}
}

// Dragged implements [fyne.Draggable].
func (c *Canvas) Dragged(event *fyne.DragEvent) { c.moveTo(event.Position) }

// DragEnd implements [fyne.Draggable].
func (c *Canvas) DragEnd() {
	was := c.pointer.gesture
	c.pointer.gesture = idle
	c.stopEdgeScrolling()
	if was == pressing {
		c.owner.Release()
	}
}

// MouseIn implements [desktop.Hoverable].
func (c *Canvas) MouseIn(event *desktop.MouseEvent) { c.moveTo(event.Position) }

// MouseMoved implements [desktop.Hoverable].
func (c *Canvas) MouseMoved(event *desktop.MouseEvent) { c.moveTo(event.Position) }

// MouseOut implements [desktop.Hoverable].
func (c *Canvas) MouseOut() {
	c.pointer.over = false
	c.owner.Leave()
}

func (c *Canvas) moveTo(position fyne.Position) {
	p, pixel := &c.pointer, c.camera.pixel(position)
	if p.gesture == panning {
		c.pan(pixel.Sub(p.pixel))
	}
	p.pixel = pixel
	if p.gesture == navigating {
		c.navigate(p.navigator, pixel)
	} else if _, onNavigator := c.navigatorAt(pixel); !onNavigator || p.gesture != idle {
		c.point(pixel)
		c.scrollAtEdge()
	} else if p.over {
		c.MouseOut()
	}
}

// point tells the owner if the pointer has come to another cell.
func (c *Canvas) point(pixel image.Point) {
	p, cell, divisions := &c.pointer, c.camera.cellAt(pixel), max(c.Divisions, 1)
	part := scaled(pixel.Sub(c.camera.origin), float64(divisions)/float64(c.camera.zoom)).Sub(cell.Mul(divisions))
	if cell != p.cell || part != p.part || !p.over {
		p.cell, p.part, p.over = cell, part, true
		if p.gesture == pressing {
			c.owner.Drag(cell)
		}
		c.owner.Hover(cell)
	}
}

// Part is which of its cell's Divisions the pointer is in, from the top left.
func (c *Canvas) Part() image.Point { return c.pointer.part }

func (c *Canvas) pan(by image.Point) {
	c.camera.pan(by)
	c.raster.Refresh()
}

// Scrolled implements [fyne.Scrollable].
func (c *Canvas) Scrolled(event *fyne.ScrollEvent) {
	defer c.moveTo(event.Position)
	if c.camera.sheet {
		c.pan(c.camera.pixel(fyne.NewPos(event.Scrolled.DX, event.Scrolled.DY)))
		return
	}
	if event.Scrolled.DX != 0 {
		c.pan(c.camera.pixel(fyne.NewPos(event.Scrolled.DX, 0)))
	}
	c.pointer.wheel += controls.WheelNotches(event.Scrolled.DY)
	if steps := int(c.pointer.wheel); steps != 0 {
		c.pointer.wheel = 0
		c.zoomAbout(c.camera.pixel(event.Position), steps)
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (c *Canvas) TappedSecondary(event *fyne.PointEvent) {
	c.owner.Menu(c.camera.cellAt(c.camera.pixel(event.Position)), event.AbsolutePosition)
}

// Cursor implements [desktop.Cursorable].
func (c *Canvas) Cursor() desktop.Cursor {
	if c.Panning || c.pointer.spaceHeld || c.pointer.gesture == panning {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// FocusGained implements [fyne.Focusable].
func (c *Canvas) FocusGained() {}

// FocusLost ends whatever was held, since its release will go elsewhere.
func (c *Canvas) FocusLost() {
	c.pointer.spaceHeld = false
	c.DragEnd()
}

// KeyDown implements [desktop.Keyable].
func (c *Canvas) KeyDown(event *fyne.KeyEvent) {
	c.pointer.spaceHeld = c.pointer.spaceHeld || event.Name == fyne.KeySpace
}

// KeyUp implements [desktop.Keyable].
func (c *Canvas) KeyUp(event *fyne.KeyEvent) {
	c.pointer.spaceHeld = c.pointer.spaceHeld && event.Name != fyne.KeySpace
}

// TypedRune does nothing: keys go by name, so that they also work while typing Hangul.
func (c *Canvas) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable].
func (c *Canvas) TypedKey(event *fyne.KeyEvent) {
	step := c.camera.pixels(keyboardPan)
	switch event.Name {
	case fyne.KeyPlus, fyne.KeyEqual:
		c.Zoom(+1)
	case fyne.KeyMinus:
		c.Zoom(-1)
	case fyne.Key0:
		c.Fit()
	case fyne.KeyLeft:
		c.pan(image.Pt(step, 0))
	case fyne.KeyRight:
		c.pan(image.Pt(-step, 0))
	case fyne.KeyUp:
		c.pan(image.Pt(0, step))
	case fyne.KeyDown:
		c.pan(image.Pt(0, -step))
	default:
		c.owner.Key(event.Name)
	}
}

// TypedShortcut implements [fyne.Shortcutable].
func (c *Canvas) TypedShortcut(shortcut fyne.Shortcut) { c.owner.Shortcut(shortcut) }
