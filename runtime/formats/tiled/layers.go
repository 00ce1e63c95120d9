package tiled

import (
	"cmp"
	"encoding/hex"
	"image"
	"image/color"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// layerStyle is how a layer shows, with what its groups add.
type layerStyle struct {
	path []string
	// hints are the marks, class and name of the layer, and then of each group around it.
	hints          []string
	opacity        float64
	offset         point
	tint           color.NRGBA
	hidden, locked bool
}

func topGroup() layerStyle { return layerStyle{opacity: 1, tint: color.NRGBA{255, 255, 255, 255}} }

func (k layerStyle) inside(l *layer) layerStyle {
	k.path = append(slices.Clip(k.path), l.Name)
	k.hints = slices.Concat(l.Properties.marks(), []string{l.Class, l.Name}, k.hints)
	k.offset = point{k.offset.X + l.OffsetX, k.offset.Y + l.OffsetY}
	k.hidden, k.locked = k.hidden || l.Visible != nil && !bool(*l.Visible), k.locked || bool(l.Locked)
	if l.Opacity != nil {
		k.opacity *= *l.Opacity
	}
	if tint, ok := parseColor(l.Tint); ok && strings.HasPrefix(l.Tint, "#") {
		k.tint = bitmap.Tinted(k.tint, tint)
		k.opacity *= float64(tint.A) / 255
	}
	return k
}

func (k layerStyle) name() string { return strings.Join(k.path, "/") }

// shift is the layer's offset, to the nearest cell.
func (k layerStyle) shift(cell image.Point) image.Point {
	return foreignmap.CellAt(k.offset.X+float64(cell.X)/2, k.offset.Y+float64(cell.Y)/2, cell)
}

func (k layerStyle) plane(tiles content.Tiles) content.Plane {
	return foreignmap.NewPlane(tiles, k.opacity, k.offset.X, k.offset.Y)
}

// parseColor reads rrggbb or aarrggbb, with or without a #.
func parseColor(text string) (color.NRGBA, bool) {
	channels, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if len(channels) == 3 {
		channels = append([]byte{255}, channels...)
	}
	if err != nil || len(channels) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{channels[1], channels[2], channels[3], channels[0]}, true
}

func (r *reader) readLayers(layers []layer, group layerStyle) error {
	if len(group.path) > deepest {
		return locale.M("foreign.too-deep", locale.Int("Limit", deepest))
	}
	for i := range layers {
		l := &layers[i]
		k := group.inside(l)
		r.noteEffects(l, k)
		var err error
		switch l.kind() {
		case groupLayer:
			if l.isStack() {
				err = r.readStack(l, k)
			} else if err := r.readLayers(l.Layers, k); err != nil {
				return err
			}
		case tileLayer:
			err = r.readTiles(l, k)
		case imageLayer:
			err = r.readImage(l, k)
		case objectLayer:
			for i := 0; i < len(l.Objects) && err == nil; i++ {
				err = r.readObject(&l.Objects[i], k)
			}
		case "editorsettings":
		default:
			r.Notes.AddLost("foreign.lost.unknown", l.kind())
		}
		if err != nil {
			return foreignmap.InLayer(k.name(), err)
		}
	}
	return nil
}

func (r *reader) noteEffects(l *layer, k layerStyle) {
	if l.ParallaxX != nil && *l.ParallaxX != 1 || l.ParallaxY != nil && *l.ParallaxY != 1 {
		r.Notes.AddLost("foreign.lost.parallax", k.name())
	}
	if l.RepeatX || l.RepeatY {
		r.Notes.AddLost("foreign.lost.repeat", k.name())
	}
	if cmp.Or(l.Mode, "normal") != "normal" {
		r.Notes.AddLost("foreign.lost.blending", k.name())
	}
	l.Properties.noteLost(&r.Notes, func(name, value string) bool {
		return foreignmap.PassageOf(foreignmap.MarkOf(name, value)) != foreignmap.Unsaid
	})
}

func (r *reader) addLayer(l *layer, k layerStyle, tiles content.Tiles) *content.Layer {
	added := r.level.AddLayer(l.Name, k.name(), k.plane(tiles))
	added.Hidden, added.Locked = k.hidden, k.locked
	added.Over, added.Solid = l.Properties.on(ownOver), l.Properties.on(ownSolid)
	if id := l.Properties[ownID]; content.CheckID(id) == nil {
		added.ID = content.ID[content.Layer](id)
	}
	if k.tint != topGroup().tint {
		added.Tint = content.ColorOf(k.tint)
	}
	return added
}

func (r *reader) readTiles(l *layer, k layerStyle) error {
	tiles, err := r.grid(l, k)
	if err != nil || l.Properties.on(ownCells) {
		return err
	}
	r.addLayer(l, k, tiles)
	// The name of a layer that we exported says nothing: its cells came with it.
	var hints []string
	if l.Properties[ownID] == "" {
		hints = k.hints
	}
	shift := k.shift(r.cell)
	r.level.Areas = append(r.level.Areas, foreignmap.Area{
		Kind: foreignmap.KindLayer, Name: k.name(), Hints: hints,
		Cells: foreignmap.CellsWhere(tiles.Bounds(), func(cell image.Point) bool { return tiles.At(cell.Sub(shift)) != 0 }),
	})
	return nil
}

// isStack tells a group that we wrote for the planes of one layer, and that is still no more than that.
func (l *layer) isStack() bool {
	more := func(plane layer) bool {
		return plane.kind() != tileLayer || plane.Visible != nil && !bool(*plane.Visible) || plane.Tint != ""
	}
	return l.Properties[ownID] != "" && len(l.Layers) > 0 && !slices.ContainsFunc(l.Layers, more)
}

func (r *reader) readStack(l *layer, k layerStyle) error {
	added := r.addLayer(l, k, content.Tiles{Grid: content.NewGrid[content.Tile](r.level.Bounds.Size(), nil)})
	for i := range l.Layers {
		tiles, err := r.grid(&l.Layers[i], k)
		if err != nil {
			return err
		}
		plane := topGroup().inside(&l.Layers[i]).plane(tiles)
		if i == 0 && plane.Opacity == content.One && plane.OffsetX == 0 && plane.OffsetY == 0 {
			added.Tiles = tiles
		} else {
			added.Stack = append(added.Stack, plane)
		}
	}
	return nil
}

// readImage makes a layer of one tile, which hangs from the top of the cell at the origin.
func (r *reader) readImage(l *layer, k layerStyle) error {
	element, size := l.image(), r.level.Bounds.Size()
	if element == nil {
		return nil
	}
	if err := r.CountCells(size.X * size.Y); err != nil {
		return err
	}
	picture, err := (&openTileset{from: r.Path}).picture(r.Reading, cmp.Or(l.Name, stem(element.Source)), element)
	if err != nil {
		return err
	}
	height := min(max(element.Height, r.cell.Y), bitmap.MaxSide)
	if file := picture.Picture.Image.File; file != nil {
		height = file.Size().Y
	}
	picture.Picture.OffsetY = height - r.cell.Y
	origin := image.Point{}.Sub(r.level.Bounds.Min)
	cell := content.NearestCell(image.Rectangle{Max: size}, origin)
	k.offset.X += l.X + float64((origin.X-cell.X)*r.cell.X)
	k.offset.Y += l.Y + float64((origin.Y-cell.Y)*r.cell.Y)
	tile := content.NewTile(r.level.Position(picture), 0, 0)
	one := content.NewGrid(image.Pt(1, 1), func(image.Point) content.Tile { return tile })
	r.addLayer(l, k, content.Tiles{Grid: content.NewGrid[content.Tile](size, nil).Paste(cell, one)})
	return nil
}
