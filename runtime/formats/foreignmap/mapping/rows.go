// Package mapping brings the levels of a Tiled or LDtk file into a project as
// maps. Rules say which of their layers, values and objects become which
// cells. A map that was imported before keeps its rules and what the author added.
package mapping

import (
	"image"
	"iter"
	"slices"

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
