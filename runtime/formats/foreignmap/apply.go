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
		if t.old != nil {
			m.used = c.Project().CellsInUse(t.old)
		}
		merged, err := m.merge(pictures)
		if err != nil {
			c.Fail(err)
			return Result{}
		}
		about := []locale.Arg{locale.String("ID", string(t.id)), locale.Int("Width", m.bounds.Dx()), locale.Int("Height", m.bounds.Dy())}
		if result.Maps = append(result.Maps, t.id); t.old == nil {
			c.Insert(content.MapPath(t.id).Parent(), len(c.Project().Maps), merged)
			result.Summary = locale.M("import.map-added", about...)
			if merged.Use == content.MapForBoss {
				notes.Add(locale.M("import.boss-arena", locale.String("Map", string(t.id))))
			}
		} else {
			c.Set(content.MapPath(t.id), merged)
			c.MoveArrivals(t.id, m.fromOld)
			result.Summary, replaced = locale.M("foreign.map-updated", about...), replaced+1
		}
	}
	if len(result.Maps) > 1 {
		result.Summary = locale.M("foreign.maps-imported", locale.Int("Added", len(result.Maps)-replaced), locale.Int("Updated", replaced), locale.String("ID", string(result.Maps[0])))
	}
	result.Warnings = notes.Messages()
	return result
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

func (m *merging) merge(pictures map[*Tileset]content.ID[content.Picture]) (*content.Map, error) {
	merged := content.Map{Entry: content.Entry[content.Map]{ID: m.id, Name: locale.Plain(m.level.Name)}, Use: cmp.Or(m.level.Use, m.cells.Use())}
	m.corner, m.bounds = m.level.Bounds.Min, m.level.Bounds
	if m.old != nil {
		if merged = *m.old; m.base == nil && m.level.Use == "" {
			m.notes.Add(locale.M("foreign.replacing", locale.String("Map", string(m.id))))
		}
	}
	if m.base != nil {
		if m.corner = image.Pt(m.base.Left, m.base.Top); m.addedOutside() {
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
	var err error
	if merged.Art, err = m.mergeArt(pictures); err != nil {
		return nil, err
	}
	m.mergeCells(&merged)
	m.keepOpen(&merged)
	m.mergeObjects(&merged)
	m.placeStart(&merged)
	merged.Events = slices.Clone(merged.Events)
	for i, event := range merged.Events {
		if twin := *event; twin.Placed() {
			cell := m.fromOld(twin.At.Point())
			twin.At.X, twin.At.Y, merged.Events[i] = cell.X, cell.Y, &twin
		}
	}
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
		own = slices.DeleteFunc(slices.Clone(m.old.Art.Layers), func(l *content.Layer) bool { return l.Checksum == checksum(l, m.corner) })
	}
	for cell := range CellsWhere(m.old.Cells.Bounds(), outside) {
		if m.painted(cell) || slices.ContainsFunc(own, func(l *content.Layer) bool { return l.Tiles.At(cell) != 0 }) {
			return true
		}
	}
	return m.startMoved() && outside(m.old.Start.Point()) || slices.ContainsFunc(m.used, outside) ||
		slices.ContainsFunc(m.old.Events, func(e *content.Event) bool { return e.Placed() && outside(e.At.Point()) })
}

func (m *merging) mergeArt(pictures map[*Tileset]content.ID[content.Picture]) (*content.Art, error) {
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
		var err error
		if art.Tilesets, positions[i], err = art.WithTileset(pictures[set]); err != nil {
			return nil, err
		}
	}
	art.Layers = m.mergeLayers(m.freshLayers(positions))
	return &art, nil
}

func (m *merging) mergeCells(merged *content.Map) {
	if merged.Cells = merged.Source.Cells; m.base == nil {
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
		if cell := m.fromOld(o.Point()); cell.In(merged.Cells.Bounds()) && merged.Cells.At(cell) == m.old.Cells.At(o.Point()) {
			objects[cell] = *o
		} else {
			reset++
		}
	}
	if reset > 0 {
		m.notes.Add(locale.At(string(m.id), locale.M("import.objects-reset", locale.Int("Count", reset))))
	}
	for cell, o := range m.objects {
		if cell = cell.Add(m.level.Bounds.Min).Sub(m.bounds.Min); merged.Cells.At(cell) == merged.Source.Cells.At(cell) {
			own := objects[cell]
			own.Monster, own.Shop, own.RandomTable = cmp.Or(o.Monster, own.Monster), cmp.Or(o.Shop, own.Shop), cmp.Or(o.RandomTable, own.RandomTable)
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
