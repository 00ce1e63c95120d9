package content

import (
	"bytes"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Change builds a list of edits, each on the project that the ones before it
// gave. After the first failure it does nothing more, and Result reports it.
//
// Its methods take a value of the Go type at the path, or anything that has
// the same JSON, such as a Decimal for an int or a string for an id.
type Change struct {
	project *Project
	edits   []Edit
	err     error
}

// Change starts a change to p, which itself stays as it is.
func (p *Project) Change() *Change { return &Change{project: p} }

// Project is the project as edited so far.
func (c *Change) Project() *Project { return c.project }

// Result returns the edited project and the edits, or the first failure.
func (c *Change) Result() (*Project, []Edit, error) {
	if c.err != nil {
		return nil, nil, c.err
	}
	return c.project, c.edits, nil
}

// Fail refuses the whole change, unless err is nil.
func (c *Change) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Set replaces the value at a path; nil leaves an optional part out. An entry
// gets another id through [Change.Rename] only.
func (c *Change) Set(path Path, value any) {
	n := c.node(path)
	if n == nil {
		return
	}
	if n.Type.Kind == KindID {
		c.Fail(errNoSuchPlace(path))
		return
	}
	c.apply(c.replacement(path, n.pointer(), value)...)
	if n.position >= 0 {
		c.node(path) // A changed key would leave the edit with no way back.
	}
}

// SetNumber sets an int, a Decimal or a Scalable, which keeps its mark and the width of its range. It
// refuses a number outside the field's range.
func (c *Change) SetNumber(path Path, number Decimal) {
	n := c.node(path)
	if n == nil {
		return
	}
	c.Fail(n.Field.CheckNumber(number))
	scalable, _ := As[Scalable](n)
	scalable.Value, scalable.Above = number, min(scalable.Above, max(0, n.Field.Max-number))
	c.Set(path, scalable)
}

// Draft returns a copy of a node with another value at some keys below it. It makes no edit, so
// it copies no list: the caller may draft many entries, and then set their list once.
func (c *Change) Draft(n *Node, keys []string, value any) *Node {
	twin := n.detached()
	c.Fail(Edit{New: c.encode(value)}.apply(twin.value, twin.Type, keys))
	return twin
}

// Insert puts an element into a list at a position, or last if the position
// is past the end, and returns its path. It refuses an id that is taken.
func (c *Change) Insert(list Path, position int, element any) Path {
	n := c.node(list)
	if n == nil {
		return list
	}
	position = min(max(position, 0), n.Len())
	value, key := c.encode(element), strconv.Itoa(position)
	if k, ok := reflect.TypeAssert[keyed](reflect.New(n.Type.Element.goType)); ok {
		c.Fail(json.Unmarshal(value, k))
		key = k.key()
		if n.Child(key) != nil {
			c.Fail(locale.M("content.id-taken", locale.String("ID", key)))
		}
	}
	c.apply(Edit{Path: list.Join(key), New: value, Index: position})
	return list.Join(key)
}

// Remove takes an element out of its list. References to it are left dangling.
func (c *Change) Remove(element Path) {
	if n := c.element(element); n != nil {
		c.apply(Edit{Path: element, Old: c.encode(n.pointer()), Index: n.position})
	}
}

// Move gives an element another position in its list, and returns its path.
func (c *Change) Move(element Path, position int) Path {
	n := c.element(element)
	if n == nil || n.position == position {
		return element
	}
	c.Remove(element)
	return c.Insert(element.Parent(), position, n.pointer())
}

func (c *Change) node(path Path) *Node {
	n, ok := c.project.At(path)
	if !ok {
		c.Fail(errNoSuchPlace(path))
	}
	return n
}

func (c *Change) element(path Path) *Node {
	n := c.node(path)
	if n != nil && n.position < 0 {
		c.Fail(errNoSuchPlace(path))
		return nil
	}
	return n
}

func (c *Change) encode(value any) jsontext.Value {
	data, err := json.Marshal(value, json.Deterministic(true))
	c.Fail(err)
	return data
}

// replacement is one edit, or none if the two values are written alike.
func (c *Change) replacement(path Path, before, after any) []Edit {
	e := Edit{Path: path, Old: c.encode(before), New: c.encode(after)}
	if bytes.Equal(e.Old, e.New) {
		return nil
	}
	return []Edit{e}
}

func (c *Change) apply(edits ...Edit) {
	if c.err != nil || len(edits) == 0 {
		return
	}
	edited, err := c.project.Apply(edits...)
	c.Fail(err)
	if err == nil {
		c.project, c.edits = edited, append(c.edits, edits...)
	}
}
