package tiled

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// mostColors is how many terrains Tiled lets one set have.
const mostColors = 254

const wangParts = 8

// around lists the parts of a tile as a Wang id does: clockwise from the top.
func around() [wangParts]image.Point {
	return [wangParts]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
}

func wangTypes() map[content.Joining]string {
	return map[content.Joining]string{content.JoinCorners: "corner", content.JoinSides: "edge", content.JoinBoth: "mixed"}
}

// terrains makes one of each colour of each set.
func (s *openTileset) terrains(notes *foreignmap.Notes) (all content.List[content.Terrain]) {
	if s.OldTypes != nil || len(s.OldTerrains) > 0 {
		notes.AddLost("foreign.lost.terrains", s.Name)
	}
	for _, set := range s.WangSets {
		terrains := set.terrains()
		if terrains == nil || len(all)+len(terrains) > mostColors {
			notes.AddLost("foreign.lost.terrains", set.Name)
			continue
		}
		for _, terrain := range terrains {
			terrain.ID = all.FreeID(terrain.Name.In(locale.English))
			all = append(all, terrain)
		}
	}
	return all
}

// terrains is nil for a set from before Tiled 1.5.
func (w *wangSet) terrains() (terrains []*content.Terrain) {
	joins := content.JoinBoth
	for joining, name := range wangTypes() {
		if name == w.Type {
			joins = joining
		}
	}
	for _, colour := range w.Colors {
		entry := content.Entry[content.Terrain]{Name: locale.Plain(cmp.Or(colour.Name, w.Name))}
		terrains = append(terrains, &content.Terrain{Entry: entry, Joins: joins, Tiles: content.Coverage{}})
	}
	for _, t := range w.Tiles {
		colours, err := parseCSV([]byte(cmp.Or(t.Colors, strings.Trim(string(t.JSONColors), "[]"))), wangParts)
		wellFormed := err == nil && len(colours) == wangParts && int(slices.Max(colours)) <= len(terrains)
		if !wellFormed || t.Tile < 0 || t.Tile > content.MaxTileNumber {
			return nil
		}
		// Tiled has no middle. It goes to the terrain that has the most of the rest.
		counts, most := map[uint32]int{}, uint32(0)
		for i, colour := range colours {
			if part := content.PartAt(around()[i]) & joins.Parts(); colour > 0 && part != 0 {
				terrains[colour-1].Tiles[t.Tile] |= part
				counts[colour]++
				if counts[colour] > counts[most] {
					most = colour
				}
			}
		}
		if most > 0 {
			terrains[most-1].Tiles[t.Tile] |= content.MiddlePart & joins.Parts()
		}
	}
	return terrains
}

// wangSets makes a set of the terrains that join in each way.
func wangSets(terrains content.List[content.Terrain]) (sets []wangSet) {
	palette := []string{"#ff0000", "#00ff00", "#0000ff", "#ff7700", "#00e9ff", "#ff00d8", "#ffff00", "#a000ff"}
	for _, joins := range content.JoinBoth.Options() {
		set, tiles := wangSet{Name: string(joins), Type: wangTypes()[joins], Tile: -1}, map[int][]string{}
		for _, terrain := range terrains {
			if terrain.Joins != joins {
				continue
			}
			name, colour := terrain.Name.In(locale.English), palette[len(set.Colors)%len(palette)]
			set.Colors = append(set.Colors, wangColor{Name: name, Color: colour, Tile: -1, Probability: 1})
			for number, parts := range terrain.Tiles {
				if tiles[number] == nil {
					tiles[number] = slices.Repeat([]string{"0"}, wangParts)
				}
				for i, towards := range around() {
					if parts&content.PartAt(towards) != 0 {
						tiles[number][i] = strconv.Itoa(len(set.Colors))
					}
				}
			}
		}
		for _, number := range slices.Sorted(maps.Keys(tiles)) {
			set.Tiles = append(set.Tiles, wangTile{Tile: number, Colors: strings.Join(tiles[number], ",")})
		}
		if len(set.Colors) > 0 {
			sets = append(sets, set)
		}
	}
	return sets
}
