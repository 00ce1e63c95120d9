package codeeditor

import "strings"

// change is a replacement that has been made.
type change struct {
	// Inserted is where the new text lies.
	Inserted textRange
	// old and fresh are the whole lines that the change touched, before and after.
	old, fresh []string
	// keepsHead and keepsTail say whether code is left before and after the new text.
	keepsHead, keepsTail bool
}

// Follow says where a line has gone, or that it was deleted.
func (c change) Follow(line int) (now int, kept bool) {
	first := c.Inserted.From.Line
	i := line - first
	switch {
	case i < 0:
		return line, true
	case i >= len(c.old):
		return line + len(c.fresh) - len(c.old), true
	}
	if at, ok := c.nearestCopy(i); ok {
		return first + at, true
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

// nearestCopy finds an old line's code among the new lines. That follows it
// through a move, and through a whole new text that changes lines on both sides.
func (c change) nearestCopy(i int) (at int, found bool) {
	code := strings.TrimSpace(c.old[i])
	if code == "" {
		return 0, false
	}
	for j, line := range c.fresh {
		if strings.TrimSpace(line) == code && (!found || max(j-i, i-j) < max(at-i, i-at)) {
			at, found = j, true
		}
	}
	return at, found
}
