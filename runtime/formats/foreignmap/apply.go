package foreignmap

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Result says what an import did.
type Result struct {
	// Maps has one for each level.
	Maps    []content.ID[content.Map]
	Summary locale.Message
	// Warnings include whatever was not carried over.
	Warnings []locale.Message
}

// Apply adds a file's levels and tilesets to a change, or fails it. The file stays as it is.
func Apply(c *content.Change, file *File, options Options) Result {
	var result Result
	notes, g := file.Notes.Clone(), newGuesser(c.Project())
	pictures, replaced := map[*Tileset]content.ID[content.Picture]{}, 0
	for _, t := range plan(c.Project(), file, options) {
		for _, set := range t.level.Tilesets {
			if pictures[set] == "" {
				pictures[set] = PutTileset(c, set, "")
			}
		}
		t.old = c.Project().Maps.Find(t.id) // A wider image has renumbered its tiles.
		m := merging{target: t, file: file, notes: notes, layout: layOut(t, g, notes)}
		merged, err := m.merge(c.Project(), pictures)
		if err != nil {
			c.Fail(err)
			return Result{}
		}
		result.Maps = append(result.Maps, t.id)
		if t.old == nil {
			result.Summary = AddMap(c, merged, notes)
		} else {
			c.Set(content.MapPath(t.id), merged)
			c.MoveArrivals(t.id, m.fromOld)
			result.Summary = Summary("foreign.map-updated", merged)
			replaced++
		}
	}
	if len(result.Maps) > 1 {
		result.Summary = locale.M("foreign.maps-imported", locale.String("ID", string(result.Maps[0])),
			locale.Int("Added", len(result.Maps)-replaced), locale.Int("Updated", replaced))
	}
	result.Warnings = notes.Messages()
	return result
}

// AddMap adds an imported map to the project, and returns the words for that.
func AddMap(c *content.Change, m *content.Map, notes *Notes) locale.Message {
	c.Insert(content.MapPath(m.ID).Parent(), len(c.Project().Maps), m)
	if m.Use == content.MapForBoss {
		notes.Add(locale.M("import.boss-arena", locale.String("Map", string(m.ID))))
	}
	return Summary("import.map-added", m)
}

// Summary is a message that takes a map's id and size.
func Summary(id locale.ID, m *content.Map) locale.Message {
	size := m.Cells.Size()
	return locale.M(id, locale.String("ID", string(m.ID)), locale.Int("Width", size.X), locale.Int("Height", size.Y))
}

// merging makes one map from a level and from what the author has done to the old map.
// Its rectangles and points count as the file does.
type merging struct {
	*target
	layout
	file  *File
	notes *Notes
	// corner is where the old map lies, and bounds where the merged one does.
	corner image.Point
	bounds image.Rectangle
	// used is the old map's cells that have an event or an arrival.
	used []image.Point
}

func (m *merging) merge(p *content.Project, pictures map[*Tileset]content.ID[content.Picture]) (*content.Map, error) {
	merged := content.Map{Use: cmp.Or(m.level.Use, m.cells.Use())}
	merged.ID, merged.Name = m.id, locale.Plain(m.level.Name)
	m.corner, m.bounds = m.level.Bounds.Min, m.level.Bounds
	if m.old != nil {
		merged, m.used = *m.old, p.CellsInUse(m.old)
	}
	if m.old != nil && m.base == nil && m.level.Use == "" {
		m.notes.Add(locale.M("foreign.replacing", locale.String("Map", string(m.id))))
	}
	if m.base != nil {
		m.corner = image.Pt(m.base.Left, m.base.Top)
		if m.addedOutside() {
			m.bounds = m.bounds.Union(m.old.Cells.Bounds().Add(m.corner))
		}
	}
	if err := content.CheckMapSize(m.bounds.Size()); err != nil {
		return nil, err
	}
	merged.Source = &content.MapSource{
		File: m.file.Path, Level: m.level.Key, Left: m.bounds.Min.X, Top: m.bounds.Min.Y,
		Cells: content.Cells{Grid: moved(m.cells.Grid, m.level.Bounds.Min, m.bounds)},
	}
	for _, part := range m.parts {
		if part.Becomes != part.guessed {
			merged.Source.Rules = append(merged.Source.Rules, part.Rule())
		}
	}

	if err := m.mergeArt(&merged, pictures); err != nil {
		return nil, err
	}
	m.mergeCells(&merged)
	m.keepOpen(&merged)
	m.mergeObjects(&merged)
	m.placeStart(&merged)
	merged.Events = content.MovedEvents(merged.Events, m.fromOld)
	merged.Regions = content.CroppedRegions(merged.Regions, merged.Cells.Bounds().Sub(m.fromOld(image.Point{})))
	return &merged, nil
}

// fromOld is where a cell of the old map is on the merged one.
func (m *merging) fromOld(cell image.Point) image.Point { return cell.Add(m.corner).Sub(m.bounds.Min) }

// painted reports whether the author has changed a cell of the old map.
func (m *merging) painted(cell image.Point) bool {
	return m.base != nil && m.old.Cells.At(cell) != m.base.Cells.At(cell)
}

func (m *merging) startMoved() bool {
	return m.base != nil && m.old.Start.Point().Add(m.corner) != image.Pt(m.base.StartX, m.base.StartY)
}

// addedOutside reports whether a map of just the level's size would cut off something of the author's.
func (m *merging) addedOutside() bool {
	outside := func(cell image.Point) bool { return !cell.Add(m.corner).In(m.level.Bounds) }
	var own []*content.Layer
	if m.old.Art != nil {
		untouched := func(l *content.Layer) bool { return l.Checksum == checksum(l, m.corner) }
		own = slices.DeleteFunc(slices.Clone(m.old.Art.Layers), untouched)
	}
	for cell := range CellsWhere(m.old.Cells.Bounds(), outside) {
		if m.painted(cell) || hasTile(own, cell) {
			return true
		}
	}
	return m.startMoved() && outside(m.old.Start.Point()) || slices.ContainsFunc(m.used, outside) ||
		slices.ContainsFunc(m.old.Events, func(e *content.Event) bool { return e.Placed() && outside(e.At.Point()) })
}

func hasTile(layers []*content.Layer, cell image.Point) bool {
	return slices.ContainsFunc(layers, func(l *content.Layer) bool { return l.Tiles.At(cell) != 0 })
}

func (m *merging) mergeArt(merged *content.Map, pictures map[*Tileset]content.ID[content.Picture]) error {
	art := m.level.Art
	if len(art.Layers) == 0 { // It would be invisible.
		art.Ground, art.Walls = true, true
	}
	if m.old != nil && m.old.Art != nil {
		art.Tilesets, art.Extra = m.old.Art.Tilesets, m.old.Art.Extra
		if m.base != nil && len(m.old.Art.Layers) > 0 {
			art.Ground, art.Walls = m.old.Art.Ground, m.old.Art.Walls
		}
	}
	positions := make([]int, len(m.level.Tilesets))
	for i, set := range m.level.Tilesets {
		tilesets, position, err := art.WithTileset(pictures[set])
		if err != nil {
			return err
		}
		art.Tilesets, positions[i] = tilesets, position
	}
	art.Layers = m.mergeLayers(m.freshLayers(positions))
	merged.Art = &art
	return nil
}

func (m *merging) mergeCells(merged *content.Map) {
	merged.Cells = merged.Source.Cells
	if m.base == nil {
		return
	}
	merged.Cells.Grid = content.NewGrid(m.bounds.Size(), func(cell image.Point) content.Cell {
		if old := cell.Add(m.bounds.Min).Sub(m.corner); m.painted(old) {
			return m.old.Cells.At(old)
		}
		return merged.Source.Cells.At(cell)
	})
}

// mergeObjects keeps what the author put in a cell for as long as the cell is of the same kind, unless the file says otherwise.
func (m *merging) mergeObjects(merged *content.Map) {
	objects, reset := map[image.Point]content.Object{}, 0
	for _, o := range merged.Objects {
		cell := m.fromOld(o.Point())
		if cell.In(merged.Cells.Bounds()) && merged.Cells.At(cell) == m.old.Cells.At(o.Point()) {
			objects[cell] = *o
		} else {
			reset++
		}
	}
	if reset > 0 {
		m.notes.Add(locale.At(string(m.id), locale.M("import.objects-reset", locale.Int("Count", reset))))
	}
	for cell, o := range m.objects {
		cell = cell.Add(m.level.Bounds.Min).Sub(m.bounds.Min)
		if merged.Cells.At(cell) == merged.Source.Cells.At(cell) {
			own := objects[cell]
			own.Monster, own.Shop = cmp.Or(o.Monster, own.Monster), cmp.Or(o.Shop, own.Shop)
			own.RandomTable = cmp.Or(o.RandomTable, own.RandomTable)
			own.ShownBy, own.HiddenBy = cmp.Or(o.ShownBy, own.ShownBy), cmp.Or(o.HiddenBy, own.HiddenBy)
			objects[cell] = own
		}
	}
	merged.Objects = nil
	for _, cell := range slices.SortedFunc(maps.Keys(objects), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		o := objects[cell]
		o.X, o.Y, merged.Objects = cell.X, cell.Y, append(merged.Objects, &o)
	}
}
