package plane

// trailBend is how far a trail may stray from going straight on before it gets a corner.
const trailBend = P / 2

// Trail is the way that something has gone. It keeps only the corners.
type Trail struct {
	Corners []Vec
	// heading is that in which it left the last corner but one.
	heading Direction
}

// Add takes the trail on to a place.
func (t *Trail) Add(at Vec) {
	n := len(t.Corners)
	switch {
	case n == 0:
	case at == t.Corners[n-1]:
		return
	case n > 1 && abs(t.heading.Across(at.Sub(t.Corners[n-2]))) <= trailBend && t.heading.Along(at.Sub(t.Corners[n-1])) >= 0:
		t.Corners[n-1] = at
		return
	default:
		t.heading = at.Sub(t.Corners[n-1]).Direction()
	}
	t.Corners = append(t.Corners, at)
}
