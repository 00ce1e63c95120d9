// Package draw is the drawing kit that the games' views share.
//
// A view draws on a Canvas of 640×480 units, which only lists what is drawn.
// A Renderer then paints the list at the real size in pixels, so text is crisp
// at any size. A list that equals the last one need not be painted again, and
// a test can read the list without a display.
package draw

import (
	"image"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/input"
)

// Canvas lists what a view draws in one frame, back to front.
type Canvas struct {
	// Tr words the game's messages in the language of the moment.
	Tr *locale.Translator
	// Keys is the player's own choice of keys, for hints to name. Reset keeps it.
	Keys input.Keys
	// Touch is set while the player uses a touch screen. Reset keeps it.
	Touch bool
	// Controls is empty unless Touch is set.
	Controls Controls
	// Paused is set while the author has stopped time, when a view may show what comes next.
	Paused bool
	// Editing is set while edits keep coming in a pause. A view may then save work, since it is drawn again after the last.
	Editing bool
	// Probe is nil unless the author points at the game. Reset keeps it.
	Probe *Probe
	// Theme is how panels, buttons and text look, or nil for the plain look.
	Theme *Theme

	project *content.Project // Where sprites come from.
	camera  Camera
	window  Rect // What drawing is cut to.
	marks   []mark
	points  []Point // The corners of the polygons among the marks.
}

type markKind uint8

const (
	rectMark markKind = iota
	shadeMark
	polygonMark
	bandMark
	spriteMark
	textMark
	clipMark
)

// mark is one thing drawn, in screen coordinates. It is comparable, so that
// frames are.
type mark struct {
	kind     markKind
	flip     bool
	bold     bool
	light    bool // A polygon or a band: see light.go.
	align    Align
	color    Color
	shades   [3]Color // The colours of a shade's other corners, in reading order.
	font     *Font
	rect     Rect   // For text, the top left corner and, as H, the size.
	name     string // The sprite's name, or the text.
	picture  *image.NRGBA
	from, to int     // The corners of a polygon or band, in Canvas.points.
	angle    float64 // Radians.
	flash    float64
}

// NewCanvas returns an empty canvas.
func NewCanvas(tr *locale.Translator) *Canvas {
	c := &Canvas{}
	c.Reset(tr, &content.Project{})
	return c
}

// Reset empties c for another frame, and keeps its memory.
func (c *Canvas) Reset(tr *locale.Translator, project *content.Project) {
	*c = Canvas{
		Tr: tr, Keys: c.Keys, Touch: c.Touch, Probe: c.Probe, project: project, camera: Camera{Zoom: 1}, window: Screen(),
		marks: c.marks[:0], points: c.points[:0],
	}
}

// Equal reports whether two canvases give the same picture.
func (c *Canvas) Equal(other *Canvas) bool {
	return slices.Equal(c.marks, other.marks) && slices.Equal(c.points, other.points)
}

// World calls paint with a camera in force, and cuts what it draws to a
// window on the screen. Calls do not nest.
func (c *Canvas) World(window Rect, camera Camera, paint func()) {
	c.marks = append(c.marks, mark{kind: clipMark, rect: window})
	c.camera, c.window = camera, window
	paint()
	c.camera, c.window = Camera{Zoom: 1}, Screen()
	c.marks = append(c.marks, mark{kind: clipMark, rect: Screen()})
}

// SpriteStyle is how a sprite is drawn. The zero value draws it as it is.
type SpriteStyle struct {
	// Frame picks the frame of the animation, and wraps round.
	Frame int
	// Tint multiplies the sprite's colours and opacity, as in White.Fade(0.5).
	Tint Color
	// Flash whitens the sprite, from 0 to 1.
	Flash float64
	// Flip mirrors the sprite left to right.
	Flip bool
	// Degrees turns the sprite clockwise about its middle.
	Degrees float64
}

// Ghostly is the style of a figure from an earlier run.
func Ghostly() SpriteStyle { return SpriteStyle{Tint: 0xa8e4ffa0, Flash: 0.45} }

// Sprite draws a sprite, stretched over a rectangle.
func (c *Canvas) Sprite(id content.SpriteID, r Rect, style SpriteStyle) {
	c.NamedPicture(id, mapart.Sprite(c.project, id).Frame(style.Frame), r, style)
}

// NamedPicture is [Canvas.Picture] for one that was made from a sprite.
func (c *Canvas) NamedPicture(id content.SpriteID, picture *image.NRGBA, r Rect, style SpriteStyle) {
	c.Picture(picture, r, style)
	c.marks[len(c.marks)-1].name = string(id)
}

// Picture draws a picture that never changes, such as one that package mapart
// lists, stretched over a rectangle. The style's Frame does not apply.
func (c *Canvas) Picture(picture *image.NRGBA, r Rect, style SpriteStyle) {
	c.marks = append(c.marks, mark{
		kind: spriteMark, picture: picture, rect: c.camera.rect(r),
		color: style.Tint.or(White), flash: unit(style.Flash), flip: style.Flip, angle: radians(style.Degrees),
	})
}

// HasText reports whether any text has been drawn in a rectangle.
func (c *Canvas) HasText(r Rect) bool {
	return slices.ContainsFunc(c.marks, func(m mark) bool {
		t := m.rect
		return m.kind == textMark && t.X < r.X+r.W && r.X < t.X+t.W && t.Y < r.Y+r.H && r.Y < t.Y+1.3*t.H
	})
}

// Sprites lists the names of the sprites drawn, for tests.
func (c *Canvas) Sprites() []string { return c.names(spriteMark) }

// Texts lists the lines of text drawn, for tests.
func (c *Canvas) Texts() []string { return slices.Compact(c.names(textMark)) }

// Locate returns a point on the topmost text or sprite of a name, for tests
// that click on it.
func (c *Canvas) Locate(name string) (Point, bool) {
	for _, m := range slices.Backward(c.marks) {
		if m.name == name {
			return m.rect.Middle(), true
		}
	}
	return Point{}, false
}

func (c *Canvas) names(kind markKind) []string {
	var names []string
	for _, m := range c.marks {
		if m.kind == kind && m.name != "" {
			names = append(names, m.name)
		}
	}
	return names
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
