package text

import "strings"

// Change is a replacement that has been made.
type Change struct {
	// Inserted is where the new text lies.
	Inserted Span
	// old and fresh are the whole lines that the change touched, before and after.
	old, fresh []string
	// keepsHead and keepsTail say whether code is left before and after the new text.
	keepsHead, keepsTail bool
}

// Follow says where a line has gone, or that it was deleted.
func (c Change) Follow(line int) (now int, kept bool) {
	first := c.Inserted.From.Line
	i := line - first
	switch {
	case i < 0:
		return line, true
	case i >= len(c.old):
		return line + len(c.fresh) - len(c.old), true
	}
	if twin, ok := c.nearestTwin(i); ok {
		return first + twin, true
	}
	switch {
	case len(c.old) == len(c.fresh), i == 0 && c.keepsHead:
		return line, true
	case i == len(c.old)-1 && c.keepsTail:
		return c.Inserted.To.Line, true
	default:
		return line, len(c.old) == 1
	}
}

// nearestTwin finds an old line's code among the new lines. That follows it
// through a move, and through a whole new text that changes lines on both sides.
func (c Change) nearestTwin(i int) (twin int, found bool) {
	code := strings.TrimSpace(c.old[i])
	if code == "" {
		return 0, false
	}
	for j, line := range c.fresh {
		if strings.TrimSpace(line) == code && (!found || max(j-i, i-j) < max(twin-i, i-twin)) {
			twin, found = j, true
		}
	}
	return twin, found
}
