package document

import "playbench/runtime/content"

// indentGrowth is the most that indenting multiplies an edit's compact JSON by.
const indentGrowth = 32

// sizeGuard refuses the edit that would make the bundle too large to open. It
// keeps a bound on the size, and encodes the project only when that passes the limit.
type sizeGuard struct {
	atMost int // 0 until measured
}

func (g *sizeGuard) grow(edits []content.Edit) {
	if g.atMost == 0 {
		return
	}
	for _, e := range edits {
		g.atMost += indentGrowth * (len(e.New) + len(e.NewID)*(1+len(e.References)))
	}
}

func (g *sizeGuard) check(edited *content.Project, edits []content.Edit) error {
	g.grow(edits)
	if g.atMost > 0 && g.atMost < content.MaxBundleBytes {
		return nil
	}
	data, err := edited.Encode()
	g.atMost = len(data)
	return err
}
