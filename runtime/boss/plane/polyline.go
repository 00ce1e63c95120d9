package plane

import "sort"

// smoothSteps is how many straight pieces stand for the curve between two points.
const smoothSteps = 16

// Polyline is a line through at least one point, in straight pieces.
type Polyline struct {
	Points []Vec
	// reached is the length up to each point.
	reached []Length
}

// Through joins points with straight lines or with a Catmull-Rom curve, and back to the first if it is closed.
func Through(points []Vec, smooth, closed bool) Polyline {
	count, pieces := len(points), len(points)-1
	if closed {
		pieces++
	}
	point := func(i int) Vec {
		if closed {
			return points[(i+count)%count]
		}
		return points[min(max(i, 0), count-1)]
	}
	line := Polyline{Points: []Vec{points[0]}, reached: []Length{0}}
	for i := range pieces {
		for step := Length(1); smooth && step < smoothSteps; step++ {
			a, b, c, d := point(i-1), point(i), point(i+1), point(i+2)
			line.add(Vec{catmullRom(a.X, b.X, c.X, d.X, step), catmullRom(a.Y, b.Y, c.Y, d.Y, step)})
		}
		line.add(point(i + 1))
	}
	return line
}

// catmullRom goes from b to c as t goes from 0 to smoothSteps.
func catmullRom(a, b, c, d, t Length) Length {
	const n = smoothSteps
	return b + ((c-a)*t*n*n+(2*a-5*b+4*c-d)*t*t*n+(3*b-a-3*c+d)*t*t*t)/(2*n*n*n)
}

func (l *Polyline) add(p Vec) {
	l.reached = append(l.reached, l.Len()+p.Sub(l.Points[len(l.Points)-1]).Len())
	l.Points = append(l.Points, p)
}

// Len is the whole length.
func (l *Polyline) Len() Length { return l.reached[len(l.reached)-1] }

// At is the point at a length along the line, from 0 to Len.
func (l *Polyline) At(length Length) Vec {
	i := sort.Search(len(l.reached), func(i int) bool { return l.reached[i] >= length })
	if i == 0 {
		return l.Points[0]
	}
	from, way := l.Points[i-1], l.Points[i].Sub(l.Points[i-1])
	part, whole := length-l.reached[i-1], l.reached[i]-l.reached[i-1]
	return from.Add(Vec{way.X * part / whole, way.Y * part / whole})
}

// Middle is halfway between two of the points that the line was made from, which cut it into so many pieces.
func (l *Polyline) Middle(piece, pieces int) Vec {
	steps := (len(l.Points) - 1) / pieces
	return l.At((l.reached[piece*steps] + l.reached[(piece+1)*steps]) / 2)
}
