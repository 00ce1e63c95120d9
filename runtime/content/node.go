package content

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Node is a value of a project together with its description and its place.
// It lets forms and tables read any content without knowing its Go type.
type Node struct {
	Type *Type
	// Field holds the value, or the list that the value is in. It is nil for the project.
	Field *Field

	parent   *Node
	position int           // in a list; -1 for a field
	value    reflect.Value // addressable; invalid for a part that is left out
}

func (p *Project) root() *Node {
	return &Node{Type: TypeOf[Project](), position: -1, value: reflect.ValueOf(p).Elem()}
}

// At returns the node at a path.
func (p *Project) At(path Path) (*Node, bool) {
	n := p.root().Below(path.Segments()...)
	return n, n != nil
}

// Below goes down from n by some keys. It is nil if one of them names nothing.
func (n *Node) Below(keys ...string) *Node {
	for _, key := range keys {
		n = n.Child(key)
	}
	return n
}

// Get returns the value at a path, if there is one and it is a T.
func Get[T any](p *Project, path Path) (value T, ok bool) {
	n, _ := p.At(path)
	return As[T](n)
}

// As returns a node's value, if it is a T.
func As[T any](n *Node) (value T, ok bool) {
	if pointer, is := n.pointer().(*T); is {
		return *pointer, true
	}
	return value, false
}

// pointer is for asking what the value implements. It must not be written through.
func (n *Node) pointer() any {
	if !n.Present() {
		return nil
	}
	return n.value.Addr().Interface()
}

// MarshalJSONTo writes the value, so that a node can be given to a [Change].
func (n *Node) MarshalJSONTo(out *jsontext.Encoder) error {
	return json.MarshalEncode(out, n.pointer())
}

// Present is false for a part that is left out, and for nil.
func (n *Node) Present() bool { return n != nil && n.value.IsValid() }

// Parent is the struct or list that holds n, or nil for the project.
func (n *Node) Parent() *Node { return n.parent }

// Position is n's place in its list, or -1 if it is not an element.
func (n *Node) Position() int { return n.position }

// Key is the last segment of n's path: a field's name, an entry's id or a position.
func (n *Node) Key() string {
	if n.position < 0 {
		return n.Field.Name
	}
	if element, ok := n.pointer().(keyed); ok {
		return element.key()
	}
	return strconv.Itoa(n.position)
}

// Path is n's place in the project.
func (n *Node) Path() Path {
	if n.parent == nil {
		return Root
	}
	return n.parent.Path().Join(n.Key())
}

// Len is the length of a list, and 0 for anything else.
func (n *Node) Len() int {
	if n.Type.Kind != KindList {
		return 0
	}
	return n.value.Len()
}

// Element returns the ith element of a list.
func (n *Node) Element(i int) *Node {
	return &Node{Type: n.Type.Element, Field: n.Field, parent: n, position: i, value: reflect.Indirect(n.value.Index(i))}
}

func (n *Node) field(f *Field) *Node {
	return &Node{Type: f.Type, Field: f, parent: n, position: -1, value: reflect.Indirect(n.value.FieldByIndex(f.index))}
}

// Child returns the field or element with a key, or nil.
func (n *Node) Child(key string) *Node {
	if !n.Present() {
		return nil
	}
	if n.Type.Kind == KindList {
		if i := indexOf(n.value, key); i >= 0 {
			return n.Element(i)
		}
	} else if f := n.Type.Field(key); f != nil {
		return n.field(f)
	}
	return nil
}

// indexOf finds the element of a list that a path segment names, or returns -1.
func indexOf(list reflect.Value, key string) int {
	if l, ok := reflect.TypeAssert[indexed](list); ok {
		return l.index(key)
	}
	i, err := strconv.Atoi(key)
	if err != nil || i < 0 || i >= list.Len() {
		return -1
	}
	return i
}

// Children yields a struct's fields or a list's elements.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if !n.Present() {
			return
		}
		for _, f := range n.Type.Fields {
			if !yield(n.field(f)) {
				return
			}
		}
		for i := range n.Len() {
			if !yield(n.Element(i)) {
				return
			}
		}
	}
}

// Walk visits n and all that is present under it, parents first. It does not
// go below a node for which visit returns false.
func (n *Node) Walk(visit func(*Node) bool) {
	if !n.Present() || !visit(n) {
		return
	}
	for _, f := range n.Type.Fields {
		if n.has(f) { // Most parts of an event's step are left out, and need no node.
			n.field(f).Walk(visit)
		}
	}
	for i := range n.Len() {
		n.Element(i).Walk(visit)
	}
}

func (n *Node) has(f *Field) bool { return reflect.Indirect(n.value.FieldByIndex(f.index)).IsValid() }

// Applies is false while a field's `when` condition does not hold.
func (n *Node) Applies() bool {
	if n.position >= 0 || n.Field == nil || n.Field.whenField == "" {
		return true
	}
	return slices.Contains(n.Field.whenValues, n.parent.Child(n.Field.whenField).String())
}

// Number is the value of an int, a Decimal or a Scalable.
func (n *Node) Number() Decimal {
	switch value := n.pointer().(type) {
	case *Scalable:
		return value.Value
	case *Decimal:
		return *value
	default:
		return Decimal(min(max(n.value.Int(), -largestDecimal), largestDecimal)) * One
	}
}

// String writes a number, a switch or any kind of string. It is empty for the other kinds.
func (n *Node) String() string {
	switch {
	case n.Type.Kind.IsNumber():
		return n.Number().String()
	case n.Type.Kind == KindBool:
		return strconv.FormatBool(n.value.Bool())
	case n.value.Kind() == reflect.String:
		return n.value.String()
	default:
		return ""
	}
}

// Title is what to call n in front of an author: a field's label, an entry's
// name, a cell, or an element's number.
func (n *Node) Title(tr *locale.Translator) string {
	switch {
	case n.parent == nil:
		return tr.T(n.Type.Label())
	case n.position < 0:
		return tr.T(n.Field.Label)
	case n.Type.IsEntry():
		if name, _ := As[Text](n.Child("name")); tr.Text(name) != "" {
			return tr.Text(name)
		}
	default:
		if _, ok := n.pointer().(keyed); !ok {
			return strconv.Itoa(n.position + 1)
		}
	}
	return n.Key()
}

// Place words a path for an author, as in "Monsters › Wild monster › HP".
func (p *Project) Place(path Path, tr *locale.Translator) string {
	n, titles := p.root(), path.Segments()
	if len(titles) == 0 {
		return n.Title(tr)
	}
	for i, segment := range titles {
		n = n.Child(segment)
		if n != nil {
			titles[i] = n.Title(tr)
		}
	}
	return strings.Join(titles, " › ")
}
