package content

import (
	"fmt"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// ShortPlace is [Project.Place] for a label in the game. It keeps the two nearest entries and the
// thing itself, as in "Calculus › Ring › Projectile".
func (p *Project) ShortPlace(path Path, tr *locale.Translator) string {
	var entries []string
	n := p.root()
	for _, segment := range path.Segments() {
		child := n.Child(segment)
		if !child.Present() {
			break
		}
		n = child
		if n.Type.IsEntry() {
			entries = append(entries, n.Title(tr))
		}
	}
	titles := entries[max(0, len(entries)-2):]
	if cell, ok := path.Cell(); ok {
		cells, _ := As[Cells](n)
		titles = append(titles, fmt.Sprintf("%s (%d, %d)", tr.T(cells.At(cell).Label()), cell.X, cell.Y))
	} else if !n.Type.IsEntry() {
		titles = append(titles, n.ownTitle(tr))
	}
	return strings.Join(titles, " › ")
}

// ownTitle is Title, but prefers a name or a kind to a bare number.
func (n *Node) ownTitle(tr *locale.Translator) string {
	if name, _ := As[Text](n.Child("name")); tr.Text(name) != "" {
		return tr.Text(name)
	}
	if n.position < 0 {
		return n.Title(tr)
	}
	title := tr.T(n.Type.Label())
	if i := slices.IndexFunc(n.Type.Fields, func(f *Field) bool { return f.OneOf && n.has(f) }); i >= 0 {
		title = tr.T(n.Type.Fields[i].Label)
	}
	if n.parent.Len() > 1 {
		title += " " + n.Title(tr)
	}
	return title
}
