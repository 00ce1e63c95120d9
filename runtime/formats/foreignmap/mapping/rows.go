// Package mapping brings the levels of a Tiled or LDtk file into a project as
// maps. Rules say which of their layers, values and objects become which
// cells. A map that was imported before keeps its rules and what the author added.
package mapping

import (
	"cmp"
	"image"
	"iter"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
)

// Row is one thing in a file that may become cells, in all of its levels.
type Row struct {
	Kind foreignmap.Kind
	Name string
	// Count is of objects, or else of cells.
	Count   int
	Becomes content.ImportedAs
	// Tileset and Tile show a single tile. The tileset is nil in any other row.
	Tileset *content.Picture
	Tile    int
}

// Rule is what the row says.
func (r Row) Rule() content.ImportRule {
	return content.ImportRule{From: string(r.Kind) + ":" + r.Name, Becomes: r.Becomes}
}

// Options adjusts an import. The zero value is the default.
type Options struct {
	// ID is the map that the first level adds or replaces. By default it comes from the file's name.
	ID string
	// Rules come before those of an earlier import, which come before our guesses.
	Rules []content.ImportRule
}

// part is what one level has of a row: some cells, or some objects.
type part struct {
	Row
	cells   iter.Seq[image.Point]
	objects []*foreignmap.Object
}

// Rows lists what [Apply] would make of each thing in a file.
func Rows(p *content.Project, file *foreignmap.File, options Options) []Row {
	var rows []Row
	positions := map[string]int{}
	for _, t := range plan(p, file, options) {
		for _, part := range t.parts {
			if i, listed := positions[part.Rule().From]; listed {
				rows[i].Count += part.Count
			} else {
				positions[part.Rule().From], rows = len(rows), append(rows, part.Row)
			}
		}
	}
	// Single tiles are many, and seldom wanted.
	single := func(r Row) bool { return r.Kind == foreignmap.KindSingle }
	return append(slices.DeleteFunc(slices.Clone(rows), single), slices.DeleteFunc(rows, func(r Row) bool { return !single(r) })...)
}

// partsOf lists a level's parts, with our guesses, in the order in which they cover each other.
func partsOf(level *foreignmap.Level, g *guesser) []*part {
	var parts []*part
	for _, area := range level.Areas {
		p := &part{Row: Row{Kind: area.Kind, Name: area.Name, Becomes: g.guess(area.Kind, area.Hints...)}, cells: area.Cells}
		for range area.Cells {
			p.Count++
		}
		if p.Count > 0 {
			parts = append(parts, p)
		}
	}
	parts = append(parts, singlesOf(level)...)
	byName := map[string]*part{}
	for i := range level.Objects {
		o := &level.Objects[i]
		name, becomes := g.classify(o)
		if byName[name] == nil {
			byName[name] = &part{Row: Row{Kind: foreignmap.KindObject, Name: name, Becomes: becomes}}
			parts = append(parts, byName[name])
		}
		byName[name].objects = append(byName[name].objects, o)
		byName[name].Count++
	}
	return parts
}

// target is a level, and the map that it is to be.
type target struct {
	level *foreignmap.Level
	id    content.ID[content.Map]
	// old is nil for a new map.
	old *content.Map
	// base is the earlier import, if this one follows it.
	base  *content.MapSource
	parts []*part
}

// plan gives a level the map that came from it before. Otherwise the first
// takes the file's id, and the others are named after that.
func plan(p *content.Project, file *foreignmap.File, options Options) []*target {
	first := cmp.Or(options.ID, content.IDFrom(stem(file.Path), func(string) bool { return false }))
	targets, taken, g := make([]*target, len(file.Levels)), map[content.ID[content.Map]]bool{}, newGuesser(p)
	for i, level := range file.Levels {
		targets[i] = &target{level: level, parts: partsOf(level, g)}
		if j := slices.IndexFunc(p.Maps, func(m *content.Map) bool {
			named := options.ID == "" || string(m.ID) == first || len(file.Levels) > 1 && strings.HasPrefix(string(m.ID), first+"-")
			return named && !taken[m.ID] && cameFrom(m, file, level)
		}); j >= 0 {
			targets[i].id, taken[p.Maps[j].ID] = p.Maps[j].ID, true
		}
	}
	for i, t := range targets {
		if t.id == "" {
			if t.id = content.ID[content.Map](first); i > 0 || taken[t.id] {
				t.id = content.ID[content.Map](content.IDFrom(first+"-"+t.level.Name, func(id string) bool {
					return taken[content.ID[content.Map](id)] || p.Maps.Find(content.ID[content.Map](id)) != nil
				}))
			}
		}
		t.old, taken[t.id] = p.Maps.Find(t.id), true
		// Our own export holds all that the author had done, so it does not follow the import of another file.
		if t.old != nil && t.old.Source != nil && (t.level.Use == "" || t.old.Source.File == file.Path) {
			t.base = t.old.Source
		}
	}
	follow(targets, options.Rules)
	return targets
}

// cameFrom knows a level by its key wherever its file has moved to, and a map with no key by its file.
func cameFrom(m *content.Map, file *foreignmap.File, level *foreignmap.Level) bool {
	if m.Source == nil || m.Source.Level != level.Key {
		return false
	}
	return m.Source.File == file.Path || level.Key != "" && level.Key != level.Name
}

// follow puts the rules that are given, or else remembered, in place of the guesses.
func follow(targets []*target, given []content.ImportRule) {
	rules := map[string]content.ImportedAs{}
	learn := func(list []content.ImportRule) {
		for _, rule := range list {
			rules[rule.From] = rule.Becomes
		}
	}
	for _, t := range targets {
		if t.base != nil {
			learn(t.base.Rules)
		}
	}
	learn(given)
	for _, t := range targets {
		for _, part := range t.parts {
			if becomes := rules[part.Rule().From]; slices.Contains(becomes.Options(), becomes) {
				part.Becomes = becomes
			}
		}
	}
}
