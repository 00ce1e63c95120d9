package content

import (
	"reflect"
	"regexp"
	"strings"

	"playbench/runtime/locale"
)

// defaulter is a type whose new values need more than `default` tags can say.
type defaulter interface{ setDefault() }

// completer is a type whose new entry needs further edits before it can be played.
type completer interface{ complete(c *Change, entry Path) }

// Add appends a new element with default values to a list, and returns its path.
func (c *Change) Add(list Path) Path {
	n := c.node(list)
	if n == nil {
		return list
	}
	element := n.NewElement()
	path := c.Insert(list, n.Len(), element)
	if f, ok := element.pointer().(completer); ok {
		f.complete(c, path)
	}
	return path
}

// NewElement returns the element that [Change.Add] would append to the list n.
func (n *Node) NewElement() *Node {
	element := &Node{Type: n.Type.Element, Field: n.Field, parent: n, position: n.Len()}
	element.create()
	return element
}

// Include fills in an optional part with default values. A oneof part takes the place of the
// struct's present one, and keeps what the author set in the fields that the two share.
func (c *Change) Include(part Path) {
	n := c.node(part)
	if n == nil || n.Present() {
		return
	}
	n.create()
	for sibling := range n.parent.Children() {
		if n.Field.OneOf && sibling.Field.OneOf && sibling.Present() {
			n.carryOver(sibling)
			c.Set(sibling.Path(), nil)
		}
	}
	c.Set(part, n.pointer())
}

// carryOver copies into a new part the fields of another that mean the same.
// One that still has its default is left out, since each kind has the default that suits it.
func (n *Node) carryOver(from *Node) {
	untouched := *from
	untouched.create()
	for old := range from.Children() {
		field := n.Child(old.Key())
		if field == nil || field.Type != old.Type || field.Field.Unit != old.Field.Unit {
			continue
		}
		value := from.value.FieldByIndex(old.Field.index)
		changed := !reflect.DeepEqual(value.Interface(), untouched.value.FieldByIndex(old.Field.index).Interface())
		leftOut := old.Field.Optional && value.IsZero()
		if !changed || leftOut && !field.Field.Optional {
			continue
		}
		n.value.FieldByIndex(field.Field.index).Set(value)
		if field.Type.Kind.IsNumber() {
			field.setNumber(old.Number())
		}
	}
}

// Duplicate inserts a copy after an element, and returns its path.
func (c *Change) Duplicate(element Path) Path {
	n := c.element(element)
	if n == nil {
		return element
	}
	twin := n.detached()
	if twin.Type.IsEntry() {
		name, _ := As[Text](n.Child("name"))
		twin.nameAfter(n.Key(), name)
	}
	return c.Insert(element.Parent(), n.position+1, twin.pointer())
}

// detached returns a shallow copy whose own fields may be written.
func (n *Node) detached() *Node {
	twin := *n
	twin.value = reflect.New(n.Type.goType).Elem()
	twin.value.Set(n.value)
	return &twin
}

var trailingNumber = regexp.MustCompile(`[- ]\d+$`)

// nameAfter gives a detached entry a free id like the given one, and numbers its name to match.
func (n *Node) nameAfter(id string, name Text) {
	taken := map[string]bool{}
	for sibling := range n.parent.Children() {
		taken[strings.ToLower(sibling.Key())] = true // As IDFrom writes it.
	}
	id = IDFrom(unnumbered(id), func(id string) bool { return taken[id] })
	number := strings.Replace(trailingNumber.FindString(id), "-", " ", 1)
	for _, language := range locale.Languages() {
		if s := name.Only(language); s != "" {
			name = name.With(language, unnumbered(s)+number)
		}
	}
	n.Child("id").value.SetString(id)
	n.Child("name").value.Set(reflect.ValueOf(name))
}

// create gives n a new value of its own, with defaults.
func (n *Node) create() {
	n.value = reflect.New(n.Type.goType).Elem()
	n.fillDefaults()
	if n.Type.IsEntry() {
		english, korean := locale.New(locale.English).T(n.Type.Label()), locale.New(locale.Korean).T(n.Type.Label())
		n.nameAfter(english, locale.Both(english, korean))
	}
}

func (n *Node) fillDefaults() {
	initial := n.Field.initial
	switch n.Type.Kind {
	case KindInt, KindDecimal, KindScalable:
		number, _ := ParseDecimal(initial) // No default gives 0.
		n.setNumber(number)
	case KindBool:
		n.value.SetBool(initial == "true")
	case KindString, KindSprite, KindColor, KindChoice:
		if initial == "" && n.Type.Kind == KindChoice {
			initial = n.Type.Options[0]
		}
		n.value.SetString(initial)
	case KindReference:
		targets := n.Targets()
		if !n.Field.Optional && targets != nil && targets.Len() > 0 {
			n.value.SetString(targets.Element(0).Key())
		}
	case KindStruct:
		n.fillFields()
	case KindText, KindID, KindList, KindOpaque:
	}
	if d, ok := n.pointer().(defaulter); ok {
		d.setDefault()
	}
}

// fillFields leaves optional parts out, except the first of the oneof parts.
func (n *Node) fillFields() {
	chosen := false
	for child := range n.Children() {
		if child.Present() {
			child.fillDefaults()
		} else if child.Field.OneOf && !chosen {
			chosen = true
			child.create()
			n.value.FieldByIndex(child.Field.index).Set(child.value.Addr())
		}
	}
}

// setNumber writes a number, held within range, into a value that is being created.
func (n *Node) setNumber(number Decimal) {
	number = min(max(number, n.Field.Min), n.Field.Max)
	switch value := n.pointer().(type) {
	case *Scalable:
		value.Value = number
	case *Decimal:
		*value = number
	default:
		n.value.SetInt(int64(number.Floor()))
	}
}
