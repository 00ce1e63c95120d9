package content

import (
	"errors"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// Severity says whether a problem breaks the game.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Label is the severity's name in the catalogue.
func (s Severity) Label() locale.ID { return locale.ID("severity." + s) }

// CountErrors counts the problems that are errors.
func CountErrors(problems []Problem) (count int) {
	for _, p := range problems {
		if p.Severity == Error {
			count++
		}
	}
	return count
}

// Problem is something wrong with a project that still opens and saves.
type Problem struct {
	Severity Severity
	Path     Path
	Message  locale.Message
}

// checker is a struct with rules beyond its tags. It must allow for numbers out of
// range and dangling references, which are reported beside it.
type checker interface {
	check(c *checking, at Path)
}

// checking is one pass over a project.
type checking struct {
	project  *Project
	problems []Problem
	// ids holds the ids in each list that a reference has picked from, by the list's address.
	ids   map[any]map[string]bool
	story *story
}

func (c *checking) error(at Path, id locale.ID, args ...locale.Arg) {
	c.problems = append(c.problems, Problem{Error, at, locale.M(id, args...)})
}

func (c *checking) warn(at Path, id locale.ID, args ...locale.Arg) {
	c.problems = append(c.problems, Problem{Warning, at, locale.M(id, args...)})
}

// refuse reports the reason that a Check function gave, if it gave one.
func (c *checking) refuse(n *Node, err error) {
	if m, ok := errors.AsType[locale.Message](err); ok {
		c.error(n.Path(), m.ID, m.Args...)
	}
}

// Check lists a project's problems: the errors, then the warnings, each in the order of the file.
func (p *Project) Check() []Problem {
	c := &checking{project: p, ids: map[any]map[string]bool{}}
	p.root().Walk(c.visit)
	slices.SortStableFunc(c.problems, func(a, b Problem) int { return strings.Compare(string(a.Severity), string(b.Severity)) })
	return c.problems
}

func (c *checking) visit(n *Node) bool {
	if !n.Applies() {
		n.Walk(c.unknownFieldsWithNoEffect)
		return false
	}
	switch n.Type.Kind {
	case KindInt, KindDecimal, KindScalable:
		c.refuse(n, n.Field.CheckNumber(n.Number()))
		c.numberRange(n)
	case KindID:
		c.refuse(n, CheckID(n.String()))
	case KindChoice:
		if !slices.Contains(n.Type.Options, n.String()) {
			want := locale.String("Want", strings.Join(n.Type.Options, ", "))
			c.error(n.Path(), "content.bad-choice", locale.String("Got", n.String()), want)
		}
	case KindColor:
		_, ok := Color(n.String()).NRGBA()
		if !ok && (n.String() != "" || !n.Field.Optional) {
			c.error(n.Path(), "content.bad-color", locale.String("Got", n.String()))
		}
	case KindSprite:
		if !c.project.HasSprite(SpriteID(n.String())) && n.String() != "" {
			c.warn(n.Path(), "content.no-sprite", locale.String("ID", n.String()))
		}
	case KindText:
		c.unknownLanguages(n)
		c.outdatedText(n)
	case KindReference:
		c.reference(n)
	case KindList:
		c.uniqueKeys(n)
	case KindStruct:
		c.unknownFields(n)
		c.oneOf(n)
	case KindBool, KindString, KindOpaque:
	}
	if own, ok := n.pointer().(checker); ok {
		own.check(c, n.Path())
	}
	return true
}

func (c *checking) reference(n *Node) {
	kind := locale.Nested("Kind", locale.M(n.Type.Target().Label()))
	if n.String() == "" {
		if !n.Field.Optional {
			c.error(n.Path(), "content.not-chosen", kind)
		}
		return
	}
	targets := n.Targets()
	if targets == nil { // Only a map's own events can name one of them.
		c.error(n.Path(), "content.dangling", kind, locale.String("ID", n.String()))
		return
	}
	ids := c.ids[targets.pointer()]
	if ids == nil {
		ids = map[string]bool{}
		for entry := range targets.Children() {
			ids[entry.Key()] = true
		}
		c.ids[targets.pointer()] = ids
	}
	if !ids[n.String()] && !n.Type.Target().BuiltIn(n.String()) {
		c.error(n.Path(), "content.dangling", kind, locale.String("ID", n.String()))
	} else {
		c.testedFlag(n)
	}
}

func (c *checking) uniqueKeys(list *Node) {
	if _, ok := list.pointer().(indexed); !ok {
		return
	}
	seen := make(map[string]bool, list.Len())
	for element := range list.Children() {
		key := element.Key()
		if seen[key] {
			c.error(element.Path(), "content.id-taken", locale.String("ID", key))
		}
		seen[key] = true
	}
}

func (c *checking) oneOf(n *Node) {
	names, present := make([]string, 0, 32), 0
	for _, f := range n.Type.Fields {
		if f.OneOf {
			names = append(names, f.Name)
			if n.has(f) {
				present++
			}
		}
	}
	if len(names) > 0 && present != 1 {
		c.error(n.Path(), "content.one-of", locale.String("Want", strings.Join(names, ", ")))
	}
}

// Capped returns the project with every number under a path held within its
// range, so that a run of a project with problems cannot overflow.
func (p *Project) Capped(under Path) *Project {
	n, _ := p.At(under)
	n.Walk(func(n *Node) bool {
		if n.Type.Kind.IsNumber() && (n.Number() < n.Field.Min || n.Number() > n.Field.Max) {
			c := p.Change()
			c.SetNumber(n.Path(), min(max(n.Number(), n.Field.Min), n.Field.Max))
			p = c.project
		}
		return true
	})
	return p
}
