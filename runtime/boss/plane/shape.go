package plane

// Form says what kind of region a Shape is.
type Form uint8

// The forms.
const (
	Round Form = iota // everything within Reach of the box Origin
	Line              // a strip Reach long from Origin's centre, HalfWidth to each side
	Fan               // a sector of radius Reach at Origin's centre, Opening to each side
)

// Shape is a region that an attack covers.
type Shape struct {
	Form      Form
	Origin    Box
	Heading   Direction
	Reach     Length
	HalfWidth Length
	Opening   Direction // half of a fan's angle
}

// Around is everything within a gap of a box.
func Around(b Box, gap Length) Shape { return Shape{Origin: b, Reach: gap} }

// Disc is everything within a radius of a point.
func Disc(centre Vec, radius Length) Shape { return Around(Box{Centre: centre}, radius) }

// Strip is a Line.
func Strip(from Vec, heading Direction, length, halfWidth Length) Shape {
	return Shape{Form: Line, Origin: Box{Centre: from}, Heading: heading, Reach: length, HalfWidth: halfWidth}
}

// Sector is a Fan whose sides are an angle apart.
func Sector(from Vec, heading Direction, radius Length, angle Angle) Shape {
	return Shape{Form: Fan, Origin: Box{Centre: from}, Heading: heading, Reach: radius, Opening: (angle / 2).Direction()}
}

// End is the furthest point of a Line or a Fan along its heading.
func (s *Shape) End() Vec { return s.Origin.Centre.Add(s.Heading.Times(s.Reach)) }

// Touches reports whether s and a box have a point in common.
func (s *Shape) Touches(b Box) bool {
	switch s.Form {
	case Line:
		return s.stripTouches(b)
	case Fan:
		return s.fanTouches(b)
	case Round:
	}
	return s.Origin.Within(b, s.Reach)
}

// Bounds is a box that holds all of s.
func (s *Shape) Bounds() Box {
	if s.Form == Line {
		half := s.Heading.Times(s.Reach / 2)
		return Box{s.Origin.Centre.Add(half), Vec{abs(half.X) + s.HalfWidth, abs(half.Y) + s.HalfWidth}}
	}
	return Box{s.Origin.Centre, s.Origin.Half.Add(Vec{s.Reach, s.Reach})}
}

// stripTouches looks for a separating axis among the two rectangles' sides.
func (s *Shape) stripTouches(b Box) bool {
	cos, sin := abs(Length(s.Heading.X)), abs(Length(s.Heading.Y))
	half := s.Reach / 2
	d := b.Centre.Sub(s.Origin.Centre.Add(s.Heading.Times(half)))
	return abs(s.Heading.Along(d)) <= s.Reach-half+(b.Half.X*cos+b.Half.Y*sin)/Unit &&
		abs(s.Heading.Across(d)) <= s.HalfWidth+(b.Half.X*sin+b.Half.Y*cos)/Unit &&
		abs(d.X) <= b.Half.X+((s.Reach-half)*cos+s.HalfWidth*sin)/Unit &&
		abs(d.Y) <= b.Half.Y+((s.Reach-half)*sin+s.HalfWidth*cos)/Unit
}

// fanTouches relies on this: if the box's nearest point is in reach but
// outside the angle, the box can enter the fan only across a straight side.
func (s *Shape) fanTouches(b Box) bool {
	nearest := b.Nearest(s.Origin.Centre).Sub(s.Origin.Centre)
	if nearest.Square() > int64(s.Reach*s.Reach) {
		return false
	}
	if s.Opening.X == -Unit || s.Heading.Along(nearest)*Unit >= nearest.Len()*Length(s.Opening.X) {
		return true
	}
	side := Shape{Origin: s.Origin, Heading: s.Heading.Turned(s.Opening), Reach: s.Reach}
	if side.stripTouches(b) {
		return true
	}
	side.Heading = s.Heading.Turned(s.Opening.Mirrored())
	return side.stripTouches(b)
}

func abs(l Length) Length { return max(l, -l) }
