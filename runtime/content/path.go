package content

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Path is a place in a project, such as /monsters/wild/hp/base. It is written
// as a JSON Pointer, but an entry is named by its id, a cell by "x,y", and only
// an element with neither by its position.
type Path string

// Root is the path of the whole project.
const Root Path = ""

// Join goes down from p.
func (p Path) Join(segments ...string) Path {
	pointer := jsontext.Pointer(p)
	for _, segment := range segments {
		pointer = pointer.AppendToken(segment)
	}
	return Path(pointer)
}

// Index goes down to an element that has no id.
func (p Path) Index(i int) Path { return p.Join(strconv.Itoa(i)) }

// Segments splits p.
func (p Path) Segments() []string { return slices.Collect(jsontext.Pointer(p).Tokens()) }

// Parent goes up by one segment.
func (p Path) Parent() Path { return Path(jsontext.Pointer(p).Parent()) }

// Last is the final segment.
func (p Path) Last() string { return jsontext.Pointer(p).LastToken() }

// Head keeps the first n segments.
func (p Path) Head(n int) Path {
	segments := p.Segments()
	return Root.Join(segments[:min(n, len(segments))]...)
}

// Contains reports whether other is p or lies under it.
func (p Path) Contains(other Path) bool { return jsontext.Pointer(p).Contains(jsontext.Pointer(other)) }

// Overlaps reports whether an edit at one of the paths can change the other.
func (p Path) Overlaps(other Path) bool { return p.Contains(other) || other.Contains(p) }

// Cell returns the cell that a path into a map's cells, objects or layers names.
func (p Path) Cell() (image.Point, bool) {
	if segments := p.Segments(); len(segments) > 3 && segments[0] == "maps" {
		if segments[2] == "art" {
			return parsePointKey(p.Last())
		}
		return parsePointKey(segments[3])
	}
	return image.Point{}, false
}

func pointKey(p image.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

func parsePointKey(key string) (image.Point, bool) {
	left, right, _ := strings.Cut(key, ",")
	x, errX := strconv.Atoi(left)
	y, errY := strconv.Atoi(right)
	return image.Pt(x, y), errX == nil && errY == nil
}
