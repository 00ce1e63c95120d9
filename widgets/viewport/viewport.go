// Package viewport is a widget that shows a stream of pictures and reports the
// keys and the mouse, as a window on a program that runs elsewhere.
package viewport

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/repaint"
)

var (
	_ fyne.Widget        = (*Viewport)(nil)
	_ fyne.Focusable     = (*Viewport)(nil)
	_ fyne.Draggable     = (*Viewport)(nil)
	_ desktop.Keyable    = (*Viewport)(nil)
	_ desktop.Mouseable  = (*Viewport)(nil)
	_ desktop.Hoverable  = (*Viewport)(nil)
	_ desktop.Cursorable = (*Viewport)(nil)
)

// Viewport shows pictures of one shape as large as they fit, above a caption.
// A click gives it the keyboard, and a border shows that it has it.
//
// Set its callbacks before it is shown. Only OnPaint and OnlyFocuses may be nil.
type Viewport struct {
	widget.BaseWidget

	// OnKey reports a key, by its position on a US keyboard whatever the layout
	// or input method. Every key that goes down also comes up.
	OnKey func(key fyne.KeyName, down bool)
	// OnButton reports a mouse button, after OnPointer has said where.
	OnButton func(button desktop.MouseButton, down bool)
	// OnPointer reports the mouse, as fractions of the picture's size.
	OnPointer func(x, y float32, inside bool)
	// OnModifier reports whether the modifier of shortcuts, Ctrl or Command, is held.
	OnModifier func(held bool)
	// Pointing is asked when a button goes down. If it is true, OnPick reports the primary button, and OnButton nothing.
	Pointing func() bool
	OnPick   func(down bool)
	// OnlyFocuses is asked when a click takes the keyboard. If it is true, OnButton does not report that click.
	OnlyFocuses func() bool
	// OnResize reports how many pixels of the display the picture is wide.
	OnResize func(pixels int)
	// OnFocus reports that the viewport has gained or lost the keyboard.
	OnFocus func(focused bool)
	// OnPaint reports that the window has begun to paint a new picture.
	OnPaint func()

	aspect  float32
	picture *image.RGBA
	raster  *canvas.Raster
	pixels  int
	caption string
	urgent  bool

	focused                    bool
	resumeInputMethod          func()
	keys                       []fyne.KeyName
	buttons                    desktop.MouseButton
	pointer                    fyne.Position
	hovered, modifier, picking bool
}

// New returns a viewport for pictures whose width is aspect times their height.
func New(aspect float32) *Viewport {
	v := &Viewport{aspect: aspect, picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	v.raster = canvas.NewRaster(func(int, int) image.Image {
		if v.OnPaint != nil {
			v.OnPaint()
		}
		return v.picture
	})
	v.ExtendBaseWidget(v)
	return v
}

// SetPicture shows an opaque, tightly packed picture, which must not change until the
// next call has returned. It redraws nothing else, so it is cheap to call for each frame.
func (v *Viewport) SetPicture(picture *image.RGBA) {
	v.releaseIfCovered()
	v.pollModifier()
	before := v.picture
	v.picture = picture
	// Smoothing is slow in software, and needed only for a picture that is stretched.
	v.raster.ScaleMode = canvas.ImageScaleFastest
	if picture.Rect.Dx() == v.pixels {
		v.raster.ScaleMode = canvas.ImageScalePixels
	}
	repaint.Now(v.raster, before, picture)
}

// SetCaption sets the line under the picture. An urgent one is in the colour of a warning.
func (v *Viewport) SetCaption(caption string, urgent bool) {
	if caption != v.caption || urgent != v.urgent {
		v.caption, v.urgent = caption, urgent
		v.Refresh()
	}
}

// HeightFor is the height at which a width is used in full.
func (v *Viewport) HeightFor(width float32) float32 {
	return (width-2*border)/v.aspect + 2*border + v.captionHeight()
}

// Focus takes the keyboard, if the viewport is in a window.
func (v *Viewport) Focus() { controls.Focus(v, v) }

// Focused reports whether the viewport has the keyboard.
func (v *Viewport) Focused() bool { return v.focused }
