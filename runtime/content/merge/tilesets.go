package merge

import (
	"slices"

	"playbench/runtime/content"
)

// alignTilesets gives all versions of a map the tilesets that either side has added. Tiles name
// their tilesets by position, so those of one side are numbered again.
func alignTilesets(roots versions) {
	maps := roots.child("maps")
	base, ours, theirs := keyed(maps.base), keyed(maps.ours), keyed(maps.theirs)
	for _, id := range ours.keys {
		art := versions{base.byKey[id], ours.byKey[id], theirs.byKey[id]}.child("art")
		lists := art.child("tilesets")
		shared := len(lists.base.elements())
		if len(lists.ours.elements()) <= shared || len(lists.theirs.elements()) <= shared {
			continue
		}
		leader, follower := art.ours, art.theirs
		if lists.ours.json() > lists.theirs.json() { // Not by side, so that both authors get the same.
			leader, follower = follower, leader
		}
		added := renumber(follower, leader.child("tilesets").parts[shared:], shared)
		for _, list := range lists.all() {
			if list != nil {
				list.parts = slices.Concat(list.parts[:shared], added)
			}
		}
	}
}

// renumber has a map's art use the tilesets that the other side added, followed by its own. It returns them all.
func renumber(art *value, added []*value, shared int) []*value {
	added = slices.Clone(added)
	var moves []int
	for _, tileset := range art.child("tilesets").parts[shared:] {
		i := slices.IndexFunc(added, func(other *value) bool { return equal(other, tileset) })
		if i < 0 {
			i, added = len(added), append(added, tileset)
		}
		moves = append(moves, shared+i)
	}
	art.walk(func(v *value) bool {
		if v.grid == nil {
			return true
		}
		for i, tile := range v.grid.values {
			if own := tile.Tileset() - shared; tile != 0 && own >= 0 && own < len(moves) {
				v.grid.values[i] = content.NewTile(moves[own], tile.Number(), tile.Flips())
			}
		}
		return false
	})
	return added
}
