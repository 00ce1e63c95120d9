package bosspane

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

const (
	// margin is the room round a diagram, and scaleRoom more below it for the scale bar.
	margin, scaleRoom = 12, 10
	// largestScale stops a small diagram from being blown up.
	largestScale = 2.5

	floorColor content.Color = "#1d202a"
)

func faded(c content.Color, opacity float64) color.NRGBA {
	tint, _ := c.NRGBA()
	tint.A = uint8(255 * opacity)
	return tint
}

// fittedDiagram is a diagram in the middle of a size.
type fittedDiagram struct {
	*boss.Diagram
	project       *content.Project
	width, height float64
	scale         float64 // Fyne's units to the p
}

func fit(p *content.Project, d *boss.Diagram, width, height float64) fittedDiagram {
	across, down := (width-2*margin)/(d.High.X-d.Low.X), (height-2*margin-scaleRoom)/(d.High.Y-d.Low.Y)
	return fittedDiagram{d, p, width, height, max(min(across, down, largestScale), 1e-6)}
}

func (d fittedDiagram) place(p plane.Point) (x, y float64) {
	return d.width/2 + (p.X-(d.Low.X+d.High.X)/2)*d.scale, (d.height-scaleRoom)/2 + (p.Y-(d.Low.Y+d.High.Y)/2)*d.scale
}

// paint draws the diagram on the dark floor of an arena, so many pixels to the unit.
func (d fittedDiagram) paint(density float64) *gg.Context {
	picture := image.NewRGBA(image.Rect(0, 0, int(d.width*density+0.5), int(d.height*density+0.5)))
	pen := gg.NewContextForRGBA(picture)
	pen.SetColor(faded(floorColor, 1))
	pen.Clear()
	pen.Scale(density, density)
	pen.SetLineCapButt()
	pen.SetLineJoinBevel()
	pen.SetLineWidth(1.3 * density)
	for _, mark := range d.Marks {
		for _, p := range mark.Points {
			pen.LineTo(d.place(p))
		}
		if mark.Fill > 0 {
			pen.SetColor(faded(mark.Color, mark.Fill))
			pen.FillPreserve()
		}
		if mark.Dashed {
			pen.SetDash(4 * density)
		}
		pen.SetColor(faded(mark.Color, mark.Stroke))
		pen.Stroke()
		pen.SetDash()
	}
	for _, body := range d.Bodies {
		sprite, half := mapart.Sprite(d.project, body.Sprite).Frame(0), body.Box.Half.Pixels()
		width, height := float64(sprite.Rect.Dx()), float64(sprite.Rect.Dy())
		cover := max(half.X/width, half.Y/height) * d.scale
		x, y := d.place(body.Box.Centre.Pixels())
		pixel := func(at float64) int { return int(at*density + 0.5) }
		within := image.Rect(pixel(x-width*cover), pixel(y-height*cover), pixel(x+width*cover), pixel(y+height*cover))
		draw.NearestNeighbor.Scale(picture, within, sprite, sprite.Rect, draw.Over, nil)
	}
	return pen
}

// barLength is that of the scale bar: the longest round number of p within a quarter of the width.
func (d fittedDiagram) barLength() float64 {
	longest := max(d.width, 4) / 4 / d.scale
	power := math.Pow(10, math.Floor(math.Log10(longest)))
	for _, factor := range [...]float64{5, 2} {
		if power*factor <= longest {
			return power * factor
		}
	}
	return power
}

func (d fittedDiagram) paintBar(pen *gg.Context) {
	right, bottom := margin+d.barLength()*d.scale, d.height-8
	pen.MoveTo(margin, bottom-3)
	pen.LineTo(margin, bottom)
	pen.LineTo(right, bottom)
	pen.LineTo(right, bottom-3)
	pen.SetColor(faded(boss.NeutralColor, 1))
	pen.Stroke()
}

// labelPlace is the middle of a measure's label, which goes above any body that it would hide.
func (d fittedDiagram) labelPlace(m boss.Measure) (x, y float64) {
	const halfWidth, halfHeight = 24, 9
	x, y = d.place(m.At)
	for _, body := range d.Bodies {
		bodyX, bodyY := d.place(body.Box.Centre.Pixels())
		half := body.Box.Half.Pixels()
		clearX, clearY := half.X*d.scale+halfWidth, half.Y*d.scale+halfHeight
		if math.Abs(x-bodyX) < clearX && math.Abs(y-bodyY) < clearY {
			y = bodyY - clearY
		}
	}
	return x, y
}
