package draw

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// Theme is an author's [content.Theme], ready to draw with.
type Theme struct {
	// Font is nil for the built-in one.
	Font *Font

	fontFile content.File
	skin     skin
	// picture, unless nil, is the frame of every window, and slices are its nine parts in reading order.
	picture *image.NRGBA
	slices  [9]*image.NRGBA
}

// skin is the colours of a window.
type skin struct{ top, bottom, rim, accent Color }

func skinOf(name content.Skin) skin {
	switch name {
	case content.SkinRoyal:
		return skin{top: 0x2c48b4f4, bottom: 0x0c1450f4, rim: 0xf4f4fcff, accent: 0x7fa4ffff}
	case content.SkinWood:
		return skin{top: 0x54361ff4, bottom: 0x2a190ff4, rim: 0xd8a860ff, accent: 0xb87838ff}
	case content.SkinForest:
		return skin{top: 0x1f4a3af0, bottom: 0x0c2019f0, rim: 0xb4cf94ff, accent: 0x4f9c68ff}
	case content.SkinGlass:
		return skin{top: 0x000000b8, bottom: 0x000000c8, rim: 0xffffff58, accent: 0x8c8c8cff}
	case content.SkinMidnight, content.SkinPicture:
	}
	return skin{top: 0x252d55f0, bottom: 0x11142af0, rim: 0xa9b4dcff, accent: 0x5a72d0ff}
}

// Follow brings the theme up to date with a project. It costs little unless the font or the picture has changed.
func (t *Theme) Follow(p *content.Project) {
	t.skin = skinOf(p.Theme.Skin)
	if t.fontFile != p.Theme.Font {
		t.fontFile, t.Font = p.Theme.Font, openFont(p.Theme.Font)
	}
	var picture *image.NRGBA
	if p.Theme.Skin == content.SkinPicture && p.Theme.Picture != "" {
		picture = mapart.Sprite(p, p.Theme.Picture).Frame(0)
	}
	if picture != nil && min(picture.Rect.Dx(), picture.Rect.Dy()) < 3 {
		picture = nil
	}
	if picture != nil && picture != t.picture {
		t.slices = nineSlices(picture)
	}
	t.picture = picture
}

func nineSlices(picture *image.NRGBA) (slices [9]*image.NRGBA) {
	r := picture.Rect
	xs := [...]int{r.Min.X, r.Min.X + r.Dx()/3, r.Max.X - r.Dx()/3, r.Max.X}
	ys := [...]int{r.Min.Y, r.Min.Y + r.Dy()/3, r.Max.Y - r.Dy()/3, r.Max.Y}
	for i := range slices {
		slices[i] = picture.SubImage(image.Rect(xs[i%3], ys[i/3], xs[i%3+1], ys[i/3+1])).(*image.NRGBA)
	}
	return slices
}

func (t *Theme) panel(c *Canvas, r Rect) {
	if t.picture == nil {
		c.Shade(r.Inset(2), t.skin.top, t.skin.top, t.skin.bottom, t.skin.bottom)
		c.border(r.Inset(-1), Black.Fade(0.6))
		c.border(r, t.skin.rim)
		c.Outline(r.Inset(2), 1, Black.Fade(0.45))
		return
	}
	const largestCorner = 16
	corner := min(2*float64(t.slices[0].Rect.Dx()), largestCorner, r.W/2, r.H/2)
	xs := [...]float64{r.X, r.X + corner, r.X + r.W - corner, r.X + r.W}
	ys := [...]float64{r.Y, r.Y + corner, r.Y + r.H - corner, r.Y + r.H}
	for i, slice := range t.slices {
		c.Picture(slice, Rect{xs[i%3], ys[i/3], xs[i%3+1] - xs[i%3], ys[i/3+1] - ys[i/3]}, SpriteStyle{})
	}
}

// buttonFace is see-through, for a button that stands on a panel.
func (t *Theme) buttonFace(c *Canvas, r Rect, selected bool) {
	if !selected {
		c.Shade(r, Black.Fade(0.16), Black.Fade(0.16), Black.Fade(0.34), Black.Fade(0.34))
		c.Outline(r, 1, White.Fade(0.09))
		return
	}
	strong, faint := t.skin.accent.Fade(0.75), t.skin.accent.Fade(0.25)
	c.Shade(r.Inset(2), strong, faint, strong, faint)
	c.border(r, Gold)
}
