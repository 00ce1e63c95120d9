package merge

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Kind is how a project differs from another version at one place.
type Kind string

// The kinds of difference.
const (
	// Changed is a value. Other is the other version's.
	Changed Kind = "changed"
	// Added is an element or a part that the other version lacks.
	Added Kind = "added"
	// Removed is one that only the other version has. It is Other, and would go at Position.
	Removed Kind = "removed"
	// Renamed is an entry whose id in the other version is Other.
	Renamed Kind = "renamed"
	// Reordered is a list. Order has its elements' keys as the other version would put them.
	Reordered Kind = "reordered"
	// Painted is an Area of a grid whose bounds are Within. It is the cells in which Present and Other differ.
	Painted Kind = "painted"
	// Resized is a map, of whose present cells the other version covers an Area.
	Resized Kind = "resized"
	// Annotated is a struct whose unknown members are Other in the other version.
	Annotated Kind = "annotated"
)

// Difference is a place in a project, and what another version has there. Its JSON is how a clash is stored.
type Difference struct {
	Kind Kind         `json:"kind"`
	Path content.Path `json:"path,omitzero"`
	// OtherIsOurs marks a clash in which the project has their side, because ours deleted what they still want.
	OtherIsOurs bool           `json:"otherIsOurs,omitzero"`
	Present     jsontext.Value `json:"present,omitzero"`
	Other       jsontext.Value `json:"other,omitzero"`
	Position    int            `json:"position,omitzero"`
	Order       []string       `json:"order,omitzero"`
	Area        Area           `json:"area,omitzero"`
	Within      Area           `json:"within,omitzero"`

	project *content.Project
	// older is the version that a diff compared with.
	older  *content.Project
	stored storedAt
}

// Area is a rectangle of cells.
type Area struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func areaOf(r image.Rectangle) Area { return Area{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func (a Area) rectangle() image.Rectangle { return image.Rect(a.X, a.Y, a.X+a.Width, a.Y+a.Height) }

var (
	errGone    error = locale.M("changes.gone")
	errResized error = locale.M("changes.resized-since")
)

// TakeOther makes the project like the other version at this place, and nowhere else.
func (d Difference) TakeOther(c *content.Change) {
	parent, _ := c.Project().At(d.Path.Parent())
	inList := parent != nil && parent.Type.Kind == content.KindList
	switch {
	case d.Kind == Added && inList:
		c.Remove(d.Path)
	case d.Kind == Added:
		c.Set(d.Path, nil)
	case d.Kind == Removed && inList:
		c.Insert(d.Path.Parent(), d.Position, d.Other)
	case d.Kind == Removed, d.Kind == Changed:
		c.Set(d.Path, d.Other)
	case d.Kind == Renamed:
		c.Rename(d.Path, d.otherID())
	case d.Kind == Reordered:
		d.reorder(c)
	case d.Kind == Painted:
		d.paint(c)
	case d.Kind == Resized:
		d.resize(c)
	case d.Kind == Annotated:
		d.annotate(c)
	default:
		c.Fail(errGone)
	}
}

func (d Difference) otherID() (id string) {
	_ = json.Unmarshal(d.Other, &id) // An empty id is refused.
	return id
}

// reorder leaves last the elements that have been added since.
func (d Difference) reorder(c *content.Change) {
	list, ok := c.Project().At(d.Path)
	if !ok {
		c.Fail(errGone)
		return
	}
	rank := map[string]int{}
	for i, key := range d.Order {
		rank[key] = i - len(d.Order)
	}
	elements := slices.Collect(list.Children())
	slices.SortStableFunc(elements, func(a, b *content.Node) int { return rank[a.Key()] - rank[b.Key()] })
	c.Set(d.Path, elements)
}

// patches reads a painted area: the whole grid as it stands in a project, and the area in the two versions.
func (d Difference) patches(p *content.Project) (whole *content.Node, present, other *grid, err error) {
	whole, _ = p.At(d.Path.Parent())
	cells, isCells := content.As[content.Cells](whole)
	tiles, isTiles := content.As[content.Tiles](whole)
	if !isCells && !isTiles {
		return nil, nil, nil, errGone
	}
	kind := &grid{isCells: isCells}
	present, errPresent := kind.parse(d.Present)
	other, errOther := kind.parse(d.Other)
	if cmp.Or(cells.Bounds(), tiles.Bounds()) != d.Within.rectangle() {
		err = errResized
	}
	return whole, present, other, cmp.Or(errPresent, errOther, err)
}

func (d Difference) paint(c *content.Change) {
	whole, present, other, err := d.patches(c.Project())
	if err != nil {
		c.Fail(err)
		return
	}
	corner := d.Area.rectangle().Min
	patch := gridIn(whole).crop(other.bounds().Add(corner))
	for p := range content.CellsIn(other.bounds()) {
		if present.at(p) != other.at(p) {
			patch.set(p, other.at(p))
		}
	}
	if patch.isCells {
		c.PaintCells(d.Path.Parent(), corner, patch.cells())
	} else {
		c.PaintTiles(d.Path.Parent(), corner, patch.tiles())
	}
}

func (d Difference) annotate(c *content.Change) {
	holder, ok := c.Project().At(d.Path)
	if !ok {
		c.Fail(errGone)
		return
	}
	_, clashes := splitUnknown(compact(holder.Unknown()))
	c.SetUnknown(d.Path, jsontext.Value(joinUnknown(string(d.Other), clashes)))
}

// resize crops or extends a map. What that uncovers comes from the older version, if there is one.
func (d Difference) resize(c *content.Change) {
	var whole shared // Any entry may point into the map.
	root, id, area := whole.read(c.Project()), d.Path.Last(), d.Area.rectangle()
	m, ok := placedMaps(root)[id]
	switch {
	case !ok || m.value == nil:
		c.Fail(errGone)
		return
	case m.bounds() != d.Within.rectangle():
		c.Fail(errResized)
		return
	case content.CheckMapSize(area.Size()) != nil:
		c.Fail(content.CheckMapSize(area.Size()))
		return
	}
	covered := m.bounds().Sub(area.Min)
	m.crop(area)
	m.cutOff()
	if d.older != nil {
		older := whole.read(d.older)
		alignIDs(versions{older, root, older})
		m.fill(placedMaps(older)[id].value, covered)
	}
	resized, err := whole.project(root)
	c.Fail(err)
	if err == nil {
		c.Become(resized)
	}
}
