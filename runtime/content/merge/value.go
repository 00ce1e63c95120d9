package merge

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// value is a working copy of a [content.Node]. Unlike a project it can be changed in place, and
// can hold what no file may, such as a cell left of its map. A part that is left out is nil.
type value struct {
	t      *content.Type
	field  *content.Field
	parent *value
	// parts are a struct's fields or a list's elements.
	parts []*value
	// text is a string as it is, or the JSON of any other value that has no parts and no grid.
	text string
	grid *grid
	// unknown is the JSON object of a struct's unknown members, or empty.
	unknown string

	// names is the list in which text is an id, if it is one.
	names *value
	// renamed gives a list's entries other ids, and with them everything that names them.
	renamed map[string]string
	// idle marks a field that does not apply at present.
	idle bool
	// touched marks an entry that counts as changed whatever it holds, because it was renamed or has a new use.
	touched bool
}

// readAll reads versions side by side. The base or theirs may be nil.
func readAll(base, ours, theirs *content.Project) (roots versions, s shared) {
	s = sharedAmong(ours, base, theirs)
	var reading sync.WaitGroup
	reading.Go(func() { roots.base = s.read(base) })
	reading.Go(func() { roots.theirs = s.read(theirs) })
	roots.ours = s.read(ours)
	reading.Wait()
	return roots, s
}

func (s shared) read(p *content.Project) *value {
	if p == nil {
		return nil
	}
	node, _ := p.At(content.Root)
	root := s.readNode(node, nil)
	root.walk(func(v *value) bool {
		v.link(root)
		return true
	})
	return root
}

func (s shared) readNode(n *content.Node, parent *value) *value {
	if !n.Present() {
		return nil
	}
	v := &value{t: n.Type, field: n.Field, parent: parent, idle: !n.Applies()}
	switch {
	case n.Position() >= 0 && s[n.Field] != nil && s[n.Field][n.Key()].IsValid():
		v.parts = make([]*value, len(n.Type.Fields))
		v.parts[0] = s.readNode(n.Child("id"), v)
	case v.hasParts():
		v.parts = make([]*value, 0, len(n.Type.Fields)+n.Len())
		for child := range n.Children() {
			v.parts = append(v.parts, s.readNode(child, v))
		}
		v.unknown = compact(n.Unknown())
	case v.isString(), n.Type.Kind == content.KindBool, n.Type.Kind == content.KindInt, n.Type.Kind == content.KindDecimal:
		v.text = n.String()
	default:
		v.grid = gridIn(n)
		if v.grid == nil {
			v.text = encode(n)
		}
	}
	return v
}

// link finds the list that an id, a reference or a sprite names an entry of.
func (v *value) link(root *value) {
	switch kind := v.t.Kind; {
	case kind == content.KindID:
		v.names = v.parent.parent
	case kind == content.KindSprite:
		if id, own := content.SpriteID(v.text).Picture(); own {
			v.text, v.names = string(id), root.child(content.PicturesPath.Last())
		}
	case kind == content.KindReference && v.text != "":
		target := v.t.Target()
		for scope := v.parent; scope != nil && v.names == nil; scope = scope.parent {
			if i := slices.IndexFunc(scope.t.Fields, func(f *content.Field) bool { return f.Type.Element == target }); i >= 0 {
				v.names = scope.parts[i]
			}
		}
	}
}

func (v *value) hasParts() bool { return v.isStruct() || v.t.Kind == content.KindList }

func (v *value) isStruct() bool { return v.t.Kind == content.KindStruct }

func (v *value) isString() bool {
	return slices.Contains([]content.Kind{
		content.KindString, content.KindChoice, content.KindID, content.KindReference, content.KindSprite, content.KindColor,
	}, v.t.Kind)
}

// isPoint reports whether a type is only an x and a y, which make no sense apart.
func isPoint(t *content.Type) bool {
	return len(t.Fields) == 2 && t.Field("x") != nil && t.Field("y") != nil
}

// isKeyed reports whether paths name the elements of a list by id or by cell.
func isKeyed(list *content.Type) bool {
	return list.Element != nil && (list.Element.IsEntry() || list.Element == content.TypeOf[content.Object]())
}

// child returns a struct's field. It is nil for nil, and if there is no such field.
func (v *value) child(name string) *value {
	if v == nil {
		return nil
	}
	return v.part(slices.IndexFunc(v.t.Fields, func(f *content.Field) bool { return f.Name == name }))
}

func (v *value) part(i int) *value {
	if i < 0 || i >= len(v.elements()) {
		return nil
	}
	return v.parts[i]
}

func (v *value) elements() []*value {
	if v == nil {
		return nil
	}
	return v.parts
}

// chosen is the position of the oneof field that is set, or -1.
func (v *value) chosen() int {
	for i, f := range v.t.Fields {
		if f.OneOf && v.parts[i] != nil {
			return i
		}
	}
	return -1
}

// current is the text after any renames.
func (v *value) current() string {
	if v.names == nil {
		return v.text
	}
	return cmp.Or(v.names.renamed[v.text], v.text)
}

// writtenID is the id that an entry has in its own version.
func (v *value) writtenID() string { return v.parts[0].text }

// key names an element of a keyed list.
func (v *value) key() string {
	if v.t.IsEntry() {
		return v.parts[0].current()
	}
	return pointKey(v.point())
}

func (v *value) point() image.Point {
	x, _ := strconv.Atoi(v.child("x").text) // They were written from numbers.
	y, _ := strconv.Atoi(v.child("y").text)
	return image.Pt(x, y)
}

func (v *value) setPoint(p image.Point) {
	v.child("x").text, v.child("y").text = strconv.Itoa(p.X), strconv.Itoa(p.Y)
}

func pointKey(p image.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// walk visits v and all under it, except below a value for which visit returns false.
func (v *value) walk(visit func(*value) bool) {
	if v != nil && visit(v) {
		for _, part := range v.parts {
			part.walk(visit)
		}
	}
}

// walkPairs visits the values that two versions have at the same path.
func walkPairs(a, b *value, visit func(a, b *value)) {
	if a == nil || b == nil {
		return
	}
	visit(a, b)
	if !isKeyed(a.t) {
		for i, part := range a.parts {
			walkPairs(part, b.part(i), visit)
		}
		return
	}
	inB := keyed(b)
	for i, key := range keyed(a).keys {
		walkPairs(a.parts[i], inB.byKey[key], visit)
	}
}

func equal(a, b *value) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a.touched || b.touched:
		return false
	case a.grid != nil:
		return a.grid.equal(b.grid)
	}
	return a.current() == b.current() && a.unknown == b.unknown && slices.EqualFunc(a.parts, b.parts, equal)
}

// json is empty for nil.
func (v *value) json() string {
	if v == nil {
		return ""
	}
	return string(v.appendJSON(nil))
}

func (v *value) appendJSON(out []byte) []byte {
	switch {
	case v.grid != nil:
		return append(out, v.grid.json()...)
	case !v.hasParts() && v.isString():
		text := v.current()
		if v.t.Kind == content.KindSprite && v.names != nil {
			text = string(content.SpriteOf(content.ID[content.Picture](text)))
		}
		out, _ = jsontext.AppendQuote(out, text) // It writes a valid string whatever it is given.
		return out
	case v.isStruct():
		return v.appendFields(out)
	case v.text != "": // Also a list that was merged as JSON.
		return append(out, v.text...)
	}
	out = append(out, '[')
	for _, element := range v.parts {
		out = append(element.appendJSON(out), ',')
	}
	return closeWith(out, ']')
}

func (v *value) appendFields(out []byte) []byte {
	out = append(out, '{')
	for i, part := range v.parts {
		// An empty list that was written out would keep a struct from counting as zero, and so change the file.
		if part == nil || part.t.Kind == content.KindList && len(part.parts) == 0 && len(part.text) <= len("[]") {
			continue
		}
		out = append(append(append(out, '"'), v.t.Fields[i].Name...), '"', ':')
		out = append(part.appendJSON(out), ',')
	}
	if v.unknown != "" {
		out = append(out, v.unknown[1:len(v.unknown)-1]...)
	}
	return closeWith(out, '}')
}

func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

// encode is for values that were read from JSON, or that hold nothing else, and so cannot fail.
func encode[T any](v T) string {
	data, _ := json.Marshal(v, json.Deterministic(true))
	return string(data)
}

// compact writes an object of unknown members without spaces, and one with no members as nothing.
func compact(members jsontext.Value) string {
	if len(members) == 0 {
		return ""
	}
	members = members.Clone()
	if members.Compact() != nil || len(members) == len("{}") {
		return ""
	}
	return string(members)
}

// versions is one place in the three versions. Each is nil if it lacks the place.
type versions struct{ base, ours, theirs *value }

func (v versions) part(i int) versions {
	return versions{v.base.part(i), v.ours.part(i), v.theirs.part(i)}
}

func (v versions) child(name string) versions {
	return versions{v.base.child(name), v.ours.child(name), v.theirs.child(name)}
}

func (v versions) all() [3]*value { return [3]*value{v.base, v.ours, v.theirs} }
