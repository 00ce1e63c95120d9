package plane

import "sync"

// Angle is a turn in thousandths of a degree, clockwise on the screen.
type Angle int64

// Angles.
const (
	Degree   Angle = 1000
	FullTurn       = 360 * Degree
)

// Unit is the length of a Direction.
const Unit = 1 << 16

// Direction is a vector of length Unit. The zero value points nowhere.
type Direction struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// Direction is the way that v points. The zero vector points right.
func (v Vec) Direction() Direction {
	if v == (Vec{}) {
		return Direction{X: Unit}
	}
	if v.Square() < Unit*Unit {
		v = v.Times(Unit / 16) // A short vector's length is too coarse to divide by.
	}
	length := v.Len()
	return Direction{int32(v.X * Unit / length), int32(v.Y * Unit / length)}
}

// Times is the displacement of length l along d.
func (d Direction) Times(l Length) Vec {
	return Vec{Length(d.X) * l / Unit, Length(d.Y) * l / Unit}
}

// Along is how far v reaches in the direction d.
func (d Direction) Along(v Vec) Length { return (Length(d.X)*v.X + Length(d.Y)*v.Y) / Unit }

// Across is how far v reaches a quarter turn clockwise from d.
func (d Direction) Across(v Vec) Length { return (Length(d.X)*v.Y - Length(d.Y)*v.X) / Unit }

// Turned is d turned by the angle that another direction makes with the right.
func (d Direction) Turned(by Direction) Direction {
	x, y, cos, sin := int64(d.X), int64(d.Y), int64(by.X), int64(by.Y)
	return Direction{int32((x*cos - y*sin) / Unit), int32((x*sin + y*cos) / Unit)}
}

// Mirrored is the direction that makes the opposite angle with the right.
func (d Direction) Mirrored() Direction { return Direction{d.X, -d.Y} }

// Direction is the way that points a away from the right.
func (a Angle) Direction() Direction {
	const quarter = FullTurn / 4
	if a %= FullTurn; a < 0 {
		a += FullTurn
	}
	table, within := sines(), a%quarter
	sin, cos := table[within], table[quarter-within]
	switch int(a / quarter) {
	case 0:
		return Direction{cos, sin}
	case 1:
		return Direction{-sin, cos}
	case 2:
		return Direction{-cos, -sin}
	default:
		return Direction{sin, -cos}
	}
}

// Shortest is the same way to point, from a half turn one way to a half turn the other.
func (a Angle) Shortest() Angle { return (a%FullTurn+FullTurn*3/2)%FullTurn - FullTurn/2 }

// Angle is how far d points from the right. It turns d back by ever smaller angles whose tangents are 1, 1/2, 1/4 and so on.
func (d Direction) Angle() Angle {
	const fine = 1000 // The sum is in millionths of a degree.
	x, y, sum := int64(d.X)<<20, int64(d.Y)<<20, int64(0)
	if x < 0 {
		x, y, sum = -x, -y, int64(FullTurn/2)*fine
	}
	for i, turn := range &[...]int64{
		45000000, 26565051, 14036243, 7125016, 3576334, 1789911, 895174, 447614, 223811, 111906,
		55953, 27976, 13988, 6994, 3497, 1749, 874, 437, 219, 109,
	} {
		if y > 0 {
			x, y, sum = x+y>>i, y-x>>i, sum+turn
		} else {
			x, y, sum = x-y>>i, y+x>>i, sum-turn
		}
	}
	return Angle((sum + int64(FullTurn)*fine + fine/2) / fine).Shortest()
}

// Turned is v turned by the angle that a direction makes with the right.
func (v Vec) Turned(by Direction) Vec {
	return by.Times(v.X).Add(Direction{-by.Y, by.X}.Times(v.Y))
}

// sines has the sine of each angle of the first quarter turn. Summing them anew was half the cost of a curving shot.
var sines = sync.OnceValue(func() *[FullTurn/4 + 1]int32 {
	var table [FullTurn/4 + 1]int32
	for a := range table {
		table[a] = sine(Angle(a))
	}
	return &table
})

// sine sums the Taylor series for an angle of the first quarter turn, with 30 bits of fraction.
func sine(a Angle) int32 {
	const one, pi = 1 << 30, 3373259426
	x := int64(a) * pi / int64(FullTurn/2)
	square := x * x / one
	// Written out, because dividing by constants is several times as quick.
	sum := one - square/(10*11)
	sum = one - square*sum/one/(8*9)
	sum = one - square*sum/one/(6*7)
	sum = one - square*sum/one/(4*5)
	sum = one - square*sum/one/(2*3)
	const drop = one / Unit
	return int32((x*sum/one + drop/2) / drop)
}
