package foreignmap

import (
	"slices"

	"playbench/runtime/content"
)

// Row is one thing in a file that may become cells, in all of its levels.
type Row struct {
	Kind Kind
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

// Rows lists what [Apply] would make of each thing in a file.
func Rows(p *content.Project, file *File, options Options) []*Row {
	var rows, singles []*Row // Single tiles are many and seldom wanted, so they come last.
	listed := map[string]*Row{}
	for _, t := range plan(p, file, options) {
		for _, part := range t.parts {
			from := part.Rule().From
			switch {
			case listed[from] != nil:
				listed[from].Count += part.Count
			case part.Kind == KindSingle:
				listed[from], singles = &part.Row, append(singles, &part.Row)
			default:
				listed[from], rows = &part.Row, append(rows, &part.Row)
			}
		}
	}
	return append(rows, singles...)
}

// applyRules puts the rules that are given, or else remembered, in place of the guesses.
func applyRules(targets []*target, given []content.ImportRule) {
	rules, rowsOfClass := map[string]content.ImportedAs{}, map[string]map[string]bool{}
	var remembered []content.ImportRule
	for _, t := range targets {
		if t.base != nil {
			remembered = append(remembered, t.base.Rules...)
		}
		for _, part := range t.parts {
			if rowsOfClass[part.class] == nil {
				rowsOfClass[part.class] = map[string]bool{}
			}
			rowsOfClass[part.class][part.Name] = true
		}
	}
	for _, rule := range append(remembered, given...) {
		rules[rule.From] = rule.Becomes
	}
	for _, t := range targets {
		for _, part := range t.parts {
			becomes := rules[part.Rule().From]
			// An answer for a class holds when its objects move to another layer, for as long as they are one row.
			if becomes == "" && part.class != "" && len(rowsOfClass[part.class]) == 1 {
				becomes = rules[Row{Kind: part.Kind, Name: part.class}.Rule().From]
			}
			if slices.Contains(becomes.Options(), becomes) {
				part.Becomes = becomes
			}
		}
	}
}
