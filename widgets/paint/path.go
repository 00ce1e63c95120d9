package paint

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
)

// Path is the corners of a polygon or of a line.
type Path []fyne.Position

// To goes on straight to a point.
func (p Path) To(x, y float32) Path { return append(p, fyne.NewPos(x, y)) }

// Radial spaces corners evenly round 0,0 at each of the radii in turn. The
// first is turned clockwise from the top by a share of the whole circle.
func Radial(corners int, turn float64, radii ...float64) (p Path) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (turn + float64(i)/float64(corners)))
		radius := radii[i%len(radii)]
		p = p.To(float32(sin*radius), float32(-cos*radius))
	}
	return p
}

// Placed is the path scaled about 0,0 and then moved to a point.
func (p Path) Placed(x, y, scale float32) Path {
	placed := make(Path, len(p))
	for i, corner := range p {
		placed[i] = fyne.NewPos(x+corner.X*scale, y+corner.Y*scale)
	}
	return placed
}

// Polygon fills a path.
func (p *Painter) Polygon(path Path, c color.Color) {
	p.trace(path, c)
	p.shapes.Fill()
}

// Line draws along a path. Dashes, if any, are the lengths drawn and skipped in turn.
func (p *Painter) Line(path Path, width float32, c color.Color, dashes ...float64) {
	pattern := make([]float64, len(dashes))
	for i, length := range dashes {
		pattern[i] = length * float64(p.scale)
	}
	p.shapes.SetDash(pattern...)
	p.shapes.SetLineCapButt()
	p.shapes.SetLineWidth(float64(width * p.scale))
	// gg leaves out steps of under an eighth of a pixel, however many follow each other, and
	// slows with the square of a line's length. So short steps are joined, and it gets a piece at a time.
	const shortestStep, longestPiece = 0.25, 128
	var piece Path
	var offset, length float64
	for i, corner := range path {
		step := 0.0
		if len(piece) > 0 {
			from := piece[len(piece)-1]
			step = math.Hypot(float64(corner.X-from.X), float64(corner.Y-from.Y)) * float64(p.scale)
		}
		if len(piece) == 0 || step >= shortestStep {
			piece, length = append(piece, corner), length+step
		}
		if len(piece) == longestPiece || i == len(path)-1 {
			p.trace(piece, c)
			p.shapes.SetDashOffset(offset)
			p.shapes.Stroke()
			piece, offset = piece[len(piece)-1:], length
		}
	}
}

// Border draws along the edge of a polygon.
func (p *Painter) Border(path Path, width float32, c color.Color) {
	p.Line(slices.Concat(path, path[:2]), width, c) // The first side is drawn again, to join the last.
}

// Halo draws a band round the outside of a polygon.
func (p *Painter) Halo(path Path, width float32, c color.Color) {
	p.trace(path, c)
	p.shapes.Clip()
	p.shapes.InvertMask()
	p.Border(path, 2*width, c)
	p.shapes.ResetClip()
}

func (p *Painter) trace(path Path, c color.Color) {
	p.shapes.SetColor(c)
	for _, corner := range path {
		p.shapes.LineTo(float64(corner.X*p.scale)-float64(p.origin.X), float64(corner.Y*p.scale)-float64(p.origin.Y))
	}
}
