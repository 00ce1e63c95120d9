package merge

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

const (
	// lineValue is how many characters of a value a line shows.
	lineValue = 60
	// mostParts is how many of its values stand for a struct or a list.
	mostParts = 12
	// widestPatch is the side of the largest area that is drawn in letters.
	widestPatch = 24
)

// Wording is a difference in an author's words.
type Wording struct {
	// Line says it all in short, as in "Slime: HP 30 → 45".
	Line  string
	Place string
	// Present and Other are what the two versions have. They may take several lines.
	Present, Other string
	// Drawn marks those that need letters of one width.
	Drawn bool
}

// nodes returns the place as the project has it, and as it would be with the other version's value.
func (d Difference) nodes() (present, other *content.Node) {
	if d.Kind != Removed {
		present, _ = d.project.At(d.Path)
	}
	if d.Kind == Changed || d.Kind == Removed || d.Kind == Reordered {
		c := d.project.Change()
		d.TakeOther(c)
		if changed, _, err := c.Result(); err == nil {
			other, _ = changed.At(d.Path)
		}
	}
	if other.Present() && other.Type.Kind == content.KindReference && d.older != nil {
		if was, _ := d.older.At(d.Path); was.Present() && was.String() == other.String() {
			other = was // What it names may be gone from the project.
		}
	}
	return present, other
}

// Values returns what the two versions have, as JSON. One that lacks the place has none.
func (d Difference) Values() (present, other jsontext.Value) {
	node, _ := d.project.At(d.Path)
	switch d.Kind {
	case Changed, Added:
		return jsontext.Value(encode(node)), d.Other
	case Renamed:
		return jsontext.Value(encode(d.Path.Last())), d.Other
	case Resized:
		return jsontext.Value(encode(d.Within)), jsontext.Value(encode(d.Area))
	case Reordered:
		var keys []string
		for element := range node.Children() {
			keys = append(keys, element.Key())
		}
		return jsontext.Value(encode(keys)), jsontext.Value(encode(d.Order))
	case Annotated:
		others, _ := splitUnknown(compact(node.Unknown()))
		return jsontext.Value(others), d.Other
	case Removed, Painted:
	}
	return d.Present, d.Other
}

// Words describes the difference.
func (d Difference) Words(tr *locale.Translator) Wording {
	w, short := d.sides(tr)
	place := d.Path
	if d.Kind == Painted || !d.IsClash() && (d.Kind == Added || d.Kind == Removed) {
		place = place.Parent()
	}
	subject, detail := placeWords(d.project, place, tr)
	switch d.Kind {
	case Changed, Added, Removed:
	case Painted:
		detail = strings.TrimSpace(detail + " " + pointWords(d.Area.rectangle().Min))
	case Renamed, Resized, Reordered, Annotated:
		detail = strings.TrimSpace(detail + " " + tr.T(locale.ID("changes.what."+d.Kind)))
	}
	w.Place = strings.TrimSuffix(subject+" › "+detail, " › ")
	brief := func(name, text string) locale.Arg {
		return locale.String(name, locale.Abridge(strings.Join(strings.Fields(text), " "), lineValue))
	}
	present, other := cmp.Or(short.Present, w.Present), cmp.Or(short.Other, w.Other)
	switch {
	case d.IsClash():
		if d.OtherIsOurs {
			present, other = other, present
		}
		w.Line = tr.T("changes.line.clash", locale.String("Place", w.Place), brief("Ours", present), brief("Theirs", other))
	case d.Kind == Added:
		w.Line = tr.T("changes.line.added", locale.String("Place", w.Place), brief("What", present))
	case d.Kind == Removed:
		w.Line = tr.T("changes.line.removed", locale.String("Place", w.Place), brief("What", other))
	default:
		place := locale.String("Place", strings.TrimSpace(subject+": "+detail))
		w.Line = tr.T("changes.line.changed", place, brief("Old", other), brief("New", present))
	}
	w.Line = locale.Abridge(w.Line, len(w.Line)) // A name may hold control characters.
	return w
}

// sides words the two versions in full, and where that would not suit a line, in short.
func (d Difference) sides(tr *locale.Translator) (full, short Wording) {
	present, other := d.nodes()
	size := func(a Area) string { return fmt.Sprintf("%d×%d", a.Width, a.Height) }
	switch d.Kind {
	case Changed, Reordered:
		return pairWords(present, other, tr), short
	case Added:
		full, short = Wording{Present: summary(present, tr), Other: tr.T("form.none")}, Wording{Present: nodeWords(present, tr)}
		if d.IsClash() {
			full.Other, short.Present = tr.T("changes.deleted"), tr.T("changes.still-wanted")
		}
		return full, short
	case Removed:
		return Wording{Present: tr.T("changes.deleted"), Other: summary(other, tr)}, Wording{Other: nodeWords(other, tr)}
	case Renamed:
		return Wording{Present: d.Path.Last(), Other: d.otherID()}, short
	case Resized:
		return Wording{Present: size(d.Within), Other: size(d.Area)}, short
	case Painted:
		return d.patchWords(tr)
	case Annotated:
		if present.Present() {
			here, there := d.Values()
			return Wording{Present: string(here), Other: string(there)}, short
		}
	}
	return Wording{Present: nodeWords(present, tr), Other: string(d.Other)}, short
}

// placeWords parts a path into the entries that it is in, and the fields below them.
func placeWords(p *content.Project, path content.Path, tr *locale.Translator) (subject, detail string) {
	n, _ := p.At(content.Root)
	var entries, fields []string
	for _, segment := range path.Segments() {
		n = n.Child(segment)
		switch {
		case n == nil:
			fields = append(fields, segment)
		case n.Position() >= 0 && n.Type.IsEntry():
			entries, fields = append(entries, n.Title(tr)), nil
		case n.Position() >= 0 && n.Type == content.TypeOf[content.Object]():
			cell, _ := n.Path().Cell()
			fields[len(fields)-1] = pointWords(cell)
		case n.Position() >= 0:
			fields[len(fields)-1] += " " + n.Title(tr)
		case segment != "base" || len(fields) == 0: // A stat's base is what an author calls the stat.
			fields = append(fields, n.Title(tr))
		}
	}
	if len(entries) == 0 && len(fields) > 0 {
		entries, fields = fields[:1], fields[1:]
	}
	return cmp.Or(strings.Join(entries, " › "), p.Place(content.Root, tr)), strings.Join(fields, " › ")
}

func pointWords(p image.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// pairWords words two versions of a value so that the difference shows.
func pairWords(present, other *content.Node, tr *locale.Translator) Wording {
	if is, ok := codeIn(present); ok {
		was, _ := codeIn(other)
		return codeWords(is, was, tr)
	}
	w := Wording{Present: nodeWords(present, tr), Other: nodeWords(other, tr)}
	if w.Present == w.Other && present.Present() && present.Type.Kind == content.KindText {
		tr = locale.New(tr.Language().Other())
		w = Wording{Present: nodeWords(present, tr), Other: nodeWords(other, tr)}
	}
	if w.Present == w.Other && present.Present() && other.Present() {
		const shown = 400
		w = Wording{Present: locale.Abridge(encode(present), shown), Other: locale.Abridge(encode(other), shown)}
	}
	return w
}

func codeIn(n *content.Node) ([]string, bool) {
	script, ok := content.As[content.Script](n)
	if program, isBlocks := content.As[content.Blocks](n); isBlocks {
		script, ok = content.Script(program.Compile().Source), true
	}
	return strings.Split(string(script), "\n"), ok
}

// codeWords shows the lines that differ, with their numbers.
func codeWords(present, other []string, tr *locale.Translator) Wording {
	var here, there []string
	numbered := func(to *[]string, lines []string, start, end int) {
		for i := start; i < end; i++ {
			*to = append(*to, fmt.Sprintf("%d: %s", i+1, lines[i]))
		}
	}
	for _, h := range lcs.DiffLines(other, present) {
		numbered(&there, other, h.Start, h.End)
		numbered(&here, present, h.ReplStart, h.ReplEnd)
	}
	none := tr.T("form.none")
	return Wording{Present: cmp.Or(strings.Join(here, "\n"), none), Other: cmp.Or(strings.Join(there, "\n"), none), Drawn: true}
}

// nodeWords is a value in short.
func nodeWords(n *content.Node, tr *locale.Translator) string {
	return cmp.Or(wordsOrNothing(n, tr), tr.T("form.none"))
}

func wordsOrNothing(n *content.Node, tr *locale.Translator) string {
	if !n.Present() {
		return ""
	}
	switch n.Type.Kind {
	case content.KindBool:
		return tr.T(locale.ID("changes.switch." + n.String()))
	case content.KindScalable:
		return scalableWords(n, tr)
	case content.KindText:
		if text, _ := content.As[content.Text](n); tr.Text(text) != "" {
			return "“" + tr.Text(text) + "”"
		}
	case content.KindChoice:
		if label := n.Type.OptionLabel(n.String()); tr.Has(label) {
			return tr.T(label)
		}
	case content.KindReference:
		if entry := n.Targets().Child(n.String()); entry != nil {
			return entry.Title(tr)
		}
	case content.KindList:
		return partWords(n, ", ", func(element *content.Node) string { return wordsOrNothing(element, tr) })
	case content.KindStruct:
		return structWords(n, tr)
	case content.KindOpaque:
		return tr.T("changes.bytes", locale.Int("Size", len(encode(n))))
	case content.KindInt, content.KindDecimal, content.KindString, content.KindID, content.KindSprite, content.KindColor:
	}
	return n.String()
}

func scalableWords(n *content.Node, tr *locale.Translator) string {
	number, _ := content.As[content.Scalable](n)
	words := number.Value.String()
	if number.Above != 0 {
		words += "~" + number.Top().Value.String()
	}
	if number.Scaled {
		words = tr.T("changes.scaled", locale.String("Number", words))
	}
	return words
}

func structWords(n *content.Node, tr *locale.Translator) string {
	switch {
	case n.Type.IsEntry():
		return n.Title(tr)
	case isPoint(n.Type):
		return "(" + n.Child("x").String() + ", " + n.Child("y").String() + ")"
	}
	words := partWords(n, ", ", func(field *content.Node) string { return fieldWords(field, tr) })
	if object, ok := content.As[content.Object](n); ok {
		return strings.TrimSpace(pointWords(object.Point()) + " " + words)
	}
	return words
}

// fieldWords is a field's label and value, or nothing if it says little.
func fieldWords(field *content.Node, tr *locale.Translator) string {
	if !field.Present() || !field.Applies() || field.Type.Kind == content.KindOpaque {
		return ""
	}
	words := wordsOrNothing(field, tr)
	switch {
	case field.Field.OneOf:
		return strings.TrimSpace(field.Title(tr) + " " + words)
	case words == "" || field.String() == "0" || field.String() == "false" || field.Field.Hidden && field.Type.Kind.IsNumber():
		return ""
	case field.Type.Kind == content.KindText || field.Key() == "base":
		return words
	}
	return field.Title(tr) + " " + words
}

func partWords(n *content.Node, between string, word func(*content.Node) string) string {
	var parts []string
	for part := range n.Children() {
		if len(parts) == mostParts {
			return strings.Join(append(parts, "…"), between)
		}
		if words := word(part); words != "" {
			parts = append(parts, words)
		}
	}
	return strings.Join(parts, between)
}

// summary is an entry with a line for each field, or any other value in short.
func summary(n *content.Node, tr *locale.Translator) string {
	if !n.Present() || !n.Type.IsEntry() {
		return nodeWords(n, tr)
	}
	return partWords(n, "\n", func(field *content.Node) string { return fieldWords(field, tr) })
}

func (d Difference) patchWords(tr *locale.Translator) (full, short Wording) {
	_, present, other, _ := d.patches(d.project) // One that no longer fits its grid can still be shown.
	if present == nil {
		return Wording{Present: string(d.Present), Other: string(d.Other)}, short
	}
	short = Wording{Present: tally(present, other, tr), Other: tally(other, present, tr)}
	if !present.isCells || max(present.size.X, present.size.Y) > widestPatch {
		return short, short
	}
	return Wording{
		Present: short.Present + drawing(present, other), Other: short.Other + drawing(other, present), Drawn: true,
	}, short
}

// tally counts what a patch has in the cells where another differs.
func tally(patch, other *grid, tr *locale.Translator) string {
	counts := map[content.Tile]int{}
	var kinds []content.Tile
	for p := range content.CellsIn(patch.bounds()) {
		if v := patch.at(p); v != other.at(p) {
			counts[v]++
			if counts[v] == 1 {
				kinds = append(kinds, v)
			}
		}
	}
	var parts []string
	for _, kind := range kinds[:min(len(kinds), mostParts)] {
		name := tr.T("changes.tile", locale.Int("Number", kind.Number()))
		if patch.isCells || kind == 0 {
			name = tr.T(content.Cell(kind).Label())
		}
		if counts[kind] > 1 {
			name += fmt.Sprintf(" ×%d", counts[kind])
		}
		parts = append(parts, name)
	}
	if len(kinds) > mostParts {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}

func drawing(patch, other *grid) string {
	var rows strings.Builder
	for p := range content.CellsIn(patch.bounds()) {
		if p.X == 0 {
			rows.WriteByte('\n')
		}
		letter := byte('.')
		if patch.at(p) != other.at(p) {
			letter = content.Cell(patch.at(p)).Letter()
		}
		rows.WriteByte(letter)
	}
	return rows.String()
}
