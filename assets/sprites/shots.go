package sprites

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// ShotPrefix begins the name of every shot shape.
const ShotPrefix = "shot-"

// ShotOverhang is the side of a shot shape's picture over that of the shot. The rest holds the rim and any points.
const ShotOverhang = 1.75

// shotDetail is how many pixels of a shape's picture go to one of the arena, at the shape's usual size.
const shotDetail = 2

// contour is a closed line, as x and y in turn. The shot spans -1 to 1 each way, and flies to the right.
type contour []float64

// shotShape is drawn from its contours, so that it stays smooth at any angle. A contour within another is a hole.
type shotShape struct {
	name          string
	length, width int
	contours      []contour
}

func shotShapes() []shotShape {
	circle := func(radius float64) contour { return polar(24, func(float64) float64 { return radius }) }
	shape := func(name string, length, width int, contours ...contour) shotShape {
		return shotShape{ShotPrefix + name, length, width, contours}
	}
	return []shotShape{
		shape("pellet", 5, 5, circle(1)),
		shape("ball", 8, 8, circle(1)),
		shape("globe", 16, 16, circle(1)),
		shape("ring", 13, 13, circle(1), circle(0.45)),
		shape("bubble", 28, 28, circle(1), circle(0.68)),
		shape("rice", 12, 6, mirrored(1.1, 0, 0.8, 0.6, 0.3, 1, -0.3, 1, -0.8, 0.6, -1.1, 0)),
		shape("pill", 15, 6, mirrored(1, 0.3, 0.9, 0.75, 0.65, 1, -0.65, 1, -0.9, 0.75, -1, 0.3)),
		shape("needle", 20, 4, mirrored(1.2, 0, 0.6, 0.8, -0.6, 1, -1.1, 0.3)),
		shape("lance", 36, 6, mirrored(1.1, 0, 0.8, 1, -0.7, 0.9, -1.15, 0)),
		shape("knife", 16, 6, mirrored(1.25, 0, 0.25, 1.25, -0.3, 0.45, -0.7, 0.45, -0.85, 1, -1.1, 0.5)),
		shape("crystal", 14, 7, mirrored(1.25, 0, 0.35, 1.15, -0.35, 1.15, -1.2, 0)),
		shape("arrowhead", 11, 9, mirrored(1.25, 0, 0.4, 0.75, -0.4, 1.1, -1.15, 1.15, -0.65, 0)),
		shape("card", 13, 8, mirrored(1, 1, -1, 1)),
		shape("crescent", 8, 20, mirrored(1, 0, 0.85, 0.4, 0.35, 0.78, -0.4, 1.02, -1.3, 1.1, -0.75, 0.7, -0.55, 0.35, -0.5, 0)),
		shape("drop", 13, 8, mirrored(1, 0.2, 0.85, 0.7, 0.5, 1, 0.1, 1, -0.5, 0.7, -1.35, 0)),
		shape("flame", 16, 10,
			mirrored(1, 0.2, 0.85, 0.7, 0.45, 1, -0.2, 1.05, -1.15, 0.95, -0.6, 0.5, -1.05, 0.3, -1.5, 0)),
		shape("petal", 13, 8, mirrored(0.8, 0, 1.1, 0.45, 0.7, 0.95, 0.1, 1.05, -0.6, 0.7, -1.2, 0)),
		shape("heart", 12, 12, mirrored(1.15, 0, 0.25, 0.9, -0.3, 1.1, -0.8, 0.95, -1.05, 0.55, -0.95, 0.2, -0.6, 0)),
		shape("butterfly", 13, 15, mirrored(0.65, 0, 0.6, 0.15, 1, 0.5, 1.15, 0.95, 0.8, 1.2, 0.2, 1.1, -0.15, 0.6,
			-0.45, 0.8, -0.9, 0.75, -1.1, 0.45, -0.7, 0.12, -0.8, 0)),
		shape("star", 12, 12, polar(10, func(a float64) float64 { return 1 + 0.34*math.Cos(5*a) })),
		shape("sparkle", 11, 11, polar(8, func(a float64) float64 { return 1.03 + 0.4*math.Cos(4*a) })),
		shape("saw", 18, 18, polar(32, func(a float64) float64 { return 1.02 + 0.16*math.Cos(8*a) }), circle(0.25)),
		shape("rock", 15, 15, contour{1.1, -0.2, 0.85, 0.7, 0.1, 1.05, -0.75, 0.8, -1.1, 0, -0.65, -0.9, 0.45, -1}),
		shape("lightning", 18, 7, contour{1.3, 0.3, 0.05, -1.3, -0.05, -0.4, -1.3, -0.6, -0.05, 1.3, 0.1, 0.4}),
	}
}

// polar is the contour at a distance from the middle for each angle.
func polar(corners int, distance func(radians float64) float64) (c contour) {
	for i := range corners {
		angle := 2 * math.Pi * float64(i) / float64(corners)
		c = append(c, distance(angle)*math.Cos(angle), distance(angle)*math.Sin(angle))
	}
	return c
}

// mirrored is the contour whose lower half is given, from front to back.
func mirrored(half ...float64) contour {
	c := slices.Clone(half)
	for i := len(half) - 2; i >= 0; i -= 2 {
		c = append(c, half[i], -half[i+1])
	}
	return c
}

// depth is how far a point is inside the shape, or if negative outside, in the arena's pixels.
func (s shotShape) depth(x, y float64) float64 {
	scaleX, scaleY := float64(s.length)/2, float64(s.width)/2
	nearest, side := math.MaxFloat64, -1.0
	for _, c := range s.contours {
		ax, ay := c[len(c)-2]*scaleX-x, c[len(c)-1]*scaleY-y
		for i := 0; i < len(c); i += 2 {
			bx, by := c[i]*scaleX-x, c[i+1]*scaleY-y
			dx, dy := bx-ax, by-ay
			t := unit(-(ax*dx + ay*dy) / (dx*dx + dy*dy + 1e-9))
			if squared := (ax+t*dx)*(ax+t*dx) + (ay+t*dy)*(ay+t*dy); squared < nearest {
				nearest = squared
			}
			if (ay > 0) != (by > 0) && ax-ay*dx/dy > 0 {
				side = -side
			}
			ax, ay = bx, by
		}
	}
	return side * math.Sqrt(nearest)
}

// shades paints the shape in greys: black for the rim, mid-grey for the colour and white for the core.
func (s shotShape) shades() *image.NRGBA {
	const rim = 1.2
	side := func(length int) int { return int(math.Round(float64(length) * shotDetail * ShotOverhang)) }
	picture := image.NewNRGBA(image.Rect(0, 0, side(s.length), side(s.width)))
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	depths, deepest := make([]float64, width*height), 0.0
	for i := range depths {
		x, y := float64(i%width)-float64(width-1)/2, float64(i/width)-float64(height-1)/2
		depths[i] = s.depth(x/shotDetail, y/shotDetail)
		deepest = max(deepest, depths[i])
	}
	for i, depth := range depths {
		body, core := unit(0.5+depth*shotDetail), unit((depth/deepest-0.45)/0.25)
		grey := uint8(255 * body * (0.42 + 0.08*unit(4*depth/deepest) + 0.5*core))
		picture.SetNRGBA(i%width, i/width, color.NRGBA{grey, grey, grey, uint8(255 * unit(0.5+(depth+rim)*shotDetail))})
	}
	return picture
}

func (s shotShape) sprite() *Sprite {
	shades := s.shades()
	usual := Dye{Color: color.NRGBA{0xe8, 0x4a, 0x6a, 0xff}}
	return &Sprite{
		Name: s.name, Frames: []*image.NRGBA{usual.apply(shades, midGrey)}, Size: image.Pt(s.length, s.width), shades: shades,
	}
}

func unit(v float64) float64 {
	if v < 0 {
		return 0
	} else if v > 1 {
		return 1
	}
	return v
}
