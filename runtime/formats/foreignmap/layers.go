package foreignmap

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// moved takes a grid that lies at from, and gives what lies in to. Both count as the file does.
func moved[T comparable](grid content.Grid[T], from image.Point, to image.Rectangle) content.Grid[T] {
	if grid.Bounds().Add(from) == to {
		return grid
	}
	return grid.Crop(to.Sub(from))
}

// checksum is of a layer's tiles, at their places in the file. A resize that cuts none off leaves it the same.
func checksum(l *content.Layer, corner image.Point) string {
	sum := crc32.NewIEEE()
	var row []byte
	for _, plane := range l.Planes() {
		for y := range plane.Tiles.Size().Y {
			row = row[:0]
			for x := range plane.Tiles.Size().X {
				if tile := plane.Tiles.At(image.Pt(x, y)); tile != 0 {
					place := uint64(uint16(corner.X+x))<<16 | uint64(uint16(corner.Y+y)) //nolint:gosec // The low bits will do.
					row = binary.LittleEndian.AppendUint64(row, uint64(tile)<<32|place)
				}
			}
			_, _ = sum.Write(row) // A hash never fails.
		}
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// freshLayers are the level's, on the merged map's grid and with its tilesets.
func (m *merging) freshLayers(positions []int) content.List[content.Layer] {
	renumber := false
	for i, position := range positions {
		renumber = renumber || i != position
	}
	layers, seen := make(content.List[content.Layer], len(m.level.Art.Layers)), map[string]int{}
	for i, l := range m.level.Art.Layers {
		l = l.Redrawn(func(read content.Grid[content.Tile]) content.Grid[content.Tile] {
			read = moved(read, m.level.Bounds.Min, m.bounds)
			if !renumber {
				return read
			}
			return content.NewGrid(read.Size(), func(cell image.Point) content.Tile {
				if tile := read.At(cell); tile != 0 {
					return content.NewTile(positions[tile.Tileset()], tile.Number(), tile.Flips())
				}
				return 0
			})
		})
		seen[l.Source]++
		if seen[l.Source] > 1 || l.Source == "" {
			l.Source += "#" + strconv.Itoa(seen[l.Source])
		}
		l.Checksum, layers[i] = checksum(l, m.bounds.Min), l
	}
	// Only the frontmost layers can go over the hero without changing the picture.
	for _, l := range slices.Backward(layers) {
		if l.ID != "" || !isOver(l.Source) {
			break
		}
		l.Over = true
	}
	return layers
}

// mergeLayers puts the fresh layers in the place of those that came from the
// file before. Each of the others stays in front of the layer that it was in front of.
func (m *merging) mergeLayers(fresh content.List[content.Layer]) content.List[content.Layer] {
	var old content.List[content.Layer]
	if m.old != nil && m.old.Art != nil {
		old = m.old.Art.Layers
	}
	kept, claimed, behind := map[int][]*content.Layer{}, map[int]bool{}, -1
	for _, l := range old {
		sum := checksum(l, m.corner)
		l = l.Redrawn(func(g content.Grid[content.Tile]) content.Grid[content.Tile] { return moved(g, m.corner, m.bounds) })
		i := slices.IndexFunc(fresh, func(f *content.Layer) bool { return f.ID == l.ID || f.ID == "" && f.Source == l.Source })
		inFile := slices.ContainsFunc(fresh, func(f *content.Layer) bool { return f.Source == l.Source })
		switch {
		case i >= 0 && !claimed[i]:
			behind, claimed[i] = i, true
			if spare := m.replaceLayer(fresh[i], l, sum); spare != nil {
				kept[i] = append(kept[i], spare)
			}
		case i < 0 && l.Source != "" && sum == l.Checksum && !inFile:
			// It is gone from the file, and has nothing of the author's.
		default:
			l.Source, l.Checksum = "", ""
			kept[behind] = append(kept[behind], l)
		}
	}
	// With no layer to go by, the author's would be lost behind the new ground.
	if len(claimed) == 0 && len(fresh) > 0 {
		kept[-1], kept[len(fresh)-1] = nil, kept[-1]
	}
	layers := content.List[content.Layer](kept[-1])
	for i, l := range fresh {
		layers = append(append(layers, l), kept[i]...)
	}
	return withIDs(layers)
}

// replaceLayer gives a fresh layer what the author set on the old one, whose
// checksum now is sum. If both have been painted on, it returns the old one to be kept beside it.
func (m *merging) replaceLayer(fresh, old *content.Layer, sum string) (spare *content.Layer) {
	exported := fresh.ID != ""
	if !exported {
		fresh.Over, fresh.Solid, fresh.Locked = old.Over, old.Solid, old.Locked
	}
	fresh.Entry, fresh.Extra = old.Entry, old.Extra
	switch {
	case sum == old.Checksum || sum == fresh.Checksum:
	case fresh.Checksum == old.Checksum && m.base != nil:
		fresh.Tiles, fresh.Stack = old.Tiles, old.Stack
	case exported && m.base == nil: // It has come back from Tiled, and is meant to replace the old one.
	default:
		old.ID, old.Source, old.Checksum, old.Hidden, old.Solid = "", "", "", true, false
		m.notes.Add(locale.M("foreign.both-painted", locale.String("Map", string(m.id)), locale.Wording("Name", old.Name)))
		return old
	}
	return nil
}

// withIDs gives a free id to each layer that has none, or that of another.
func withIDs(layers content.List[content.Layer]) content.List[content.Layer] {
	owners := map[string]*content.Layer{}
	for _, l := range slices.Backward(layers) {
		owners[string(l.ID)] = l
	}
	for _, l := range layers {
		if l.ID == "" || owners[string(l.ID)] != l {
			id := content.IDFrom(l.Name.In(locale.English), func(id string) bool { return owners[id] != nil })
			l.ID, owners[id] = content.ID[content.Layer](id), l
		}
	}
	return layers
}
