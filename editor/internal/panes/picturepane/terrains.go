package picturepane

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

// terrains marks which parts of a tileset's tiles show each terrain.
type terrains struct {
	*openPicture
	chosen content.ID[content.Terrain]
	// marking is whether the drag under way adds parts or takes them away. It is nil between drags.
	marking *bool

	object  *fyne.Container
	chooser *form.Chooser
	remove  *widget.Button
	form    *form.Form
	sample  *canvas.Image
	help    *widget.Label
}

func newTerrains(b *openPicture) *terrains {
	t := &terrains{openPicture: b, chooser: form.NewChooser(), help: controls.Note("")}
	t.sample = &canvas.Image{ScaleMode: canvas.ImageScalePixels}
	t.sample.SetMinSize(fyne.NewSquareSize(previewSide))
	t.form = form.New(b.env, t.terrainPath(), form.Options{Only: []string{"name", "joins", "level"}})
	t.remove = &widget.Button{Icon: theme.DeleteIcon(), Importance: widget.LowImportance, OnTapped: func() {
		t.env.Do("picture.delete-terrain", func(c *content.Change) { c.Remove(t.terrainPath()) })
	}}
	add := widget.NewButtonWithIcon(b.env.Tr.T("picture.add-terrain"), theme.ContentAddIcon(), func() {
		t.env.Do("picture.add-terrain", func(c *content.Change) {
			t.chosen = content.ID[content.Terrain](c.Add(t.path().Join("terrains")).Last())
		})
		t.form.Focus(t.terrainPath().Join("name"))
	})
	t.object = container.NewVBox(
		container.NewBorder(nil, nil, add, t.remove, t.chooser),
		container.NewBorder(nil, nil, nil, container.NewCenter(t.sample), t.form), t.help)
	return t
}

func (t *terrains) content() fyne.CanvasObject { return t.object }

func (t *terrains) terrainPath() content.Path { return t.path().Join("terrains", string(t.chosen)) }

// terrain is nil while the tileset has none.
func (t *terrains) terrain() *content.Terrain { return t.picture().Terrains.Find(t.chosen) }

func (t *terrains) refresh(picture *content.Picture) {
	if t.terrain() == nil && len(picture.Terrains) > 0 {
		t.chosen = picture.Terrains[0].ID
	}
	tr, terrain := t.env.Tr, t.terrain()
	t.sheet.SetMarks(nil)
	t.form.SetPath(t.terrainPath())
	t.chooser.Hidden, t.remove.Hidden, t.sample.Hidden = terrain == nil, terrain == nil, terrain == nil
	if terrain == nil {
		t.help.SetText(tr.T("picture.terrain-intro"))
		return
	}
	t.sheet.Divisions = divisions(terrain.Joins)
	t.chooser.Display(tr.Text(terrain.Name), nil, t.choose)
	t.sample.Image = mapart.TerrainSample(picture, terrain, previewSide)
	t.sample.Refresh()
	wanted := slices.DeleteFunc(mapart.TerrainPatterns(terrain.Joins), func(parts content.Parts) bool { return parts == 0 })
	missing := slices.Clone(wanted)
	for _, marked := range terrain.Tiles {
		missing = slices.DeleteFunc(missing, func(parts content.Parts) bool { return parts == marked&terrain.Joins.Parts() })
	}
	progress := tr.T("picture.patterns", locale.Int("Have", len(wanted)-len(missing)), locale.Int("Want", len(wanted)))
	t.help.SetText(tr.T(locale.ID("picture.terrain-help."+terrain.Joins)) + " " + progress)
}

// divisions is how many parts across a tile can be clicked.
func divisions(joins content.Joining) int {
	if joins == content.JoinCorners {
		return 2
	}
	return 3
}

// partOf is the part of a tile that one of its divisions stands for.
func partOf(division image.Point, joins content.Joining) content.Parts {
	if joins == content.JoinCorners {
		division = division.Mul(2)
	}
	return content.PartAt(division.Sub(image.Pt(1, 1))) & joins.Parts()
}

func (t *terrains) choose() {
	var options []form.Option
	for _, terrain := range t.picture().Terrains {
		sample := mapart.TerrainSample(t.picture(), terrain, previewSide)
		options = append(options, form.Option{Value: string(terrain.ID), Label: t.env.Tr.Text(terrain.Name), Picture: sample})
	}
	form.Choose(t.env, form.Below(t.chooser), options, string(t.chosen), func(id string) {
		t.chosen = content.ID[content.Terrain](id)
		t.refresh(t.picture())
		t.sheet.InvalidateDetail()
		if marked := slices.Sorted(maps.Keys(t.terrain().Tiles)); len(marked) > 0 && marked[0] < t.picture().Sheet().Len() {
			columns := t.picture().Sheet().Grid().X
			t.sheet.Reveal(image.Pt(marked[0]%columns, marked[0]/columns))
		}
	})
}

// drag marks the part under the pointer or, if the drag began on a marked one,
// unmarks it. A part shows one terrain at most of those that join alike.
func (t *terrains) drag(_, at image.Point) {
	terrain, number := t.terrain(), t.sheet.Number(at)
	if terrain == nil {
		return
	}
	part := partOf(t.sheet.Part(), terrain.Joins)
	if part == 0 {
		return
	}
	if t.marking == nil {
		t.env.Doc.Commit()
		t.marking = new(terrain.Tiles[number]&part == 0)
	}
	t.env.Report(t.env.Doc.DoMerged("terrain parts", locale.M("picture.mark-terrain"), func(c *content.Change) {
		for _, other := range t.picture().Terrains {
			parts := other.Tiles[number]
			if other == terrain && *t.marking {
				parts |= part
			} else if other == terrain || *t.marking && other.Joins == terrain.Joins {
				parts &^= part
			}
			if parts != other.Tiles[number] {
				c.Set(t.path().Join("terrains", string(other.ID), "tiles"), withParts(other.Tiles, number, parts))
			}
		}
	}))
}

func withParts(old content.Coverage, number int, parts content.Parts) content.Coverage {
	tiles := content.Coverage{}
	maps.Copy(tiles, old)
	tiles[number] = parts
	if parts == 0 {
		delete(tiles, number)
	}
	return tiles
}

func (t *terrains) drop(_, _ image.Point) {
	t.marking = nil
	t.env.Doc.Seal()
}

// decorate puts a dot on each marked part: large for the chosen terrain, and small for the others.
func (t *terrains) decorate(surface gridcanvas.Surface, cell image.Point, number int) {
	picture := t.picture()
	if picture == nil {
		return
	}
	tile := surface.Pixels(gridcanvas.Cell(cell))
	for _, terrain := range picture.Terrains {
		across, ink, share := divisions(terrain.Joins), color.NRGBA{R: 0xe0, G: 0xe0, B: 0xe0, A: 0xff}, 16
		if terrain.ID == t.chosen {
			ink, share = color.NRGBA{R: 0xff, G: 0x3d, B: 0xa0, A: 0xff}, 9
		}
		for i := range across * across {
			if division := image.Pt(i%across, i/across); terrain.Tiles[number]&partOf(division, terrain.Joins) != 0 {
				middle := tile.Min.Add(division.Mul(2).Add(image.Pt(1, 1)).Mul(surface.CellSize).Div(2 * across))
				dot := image.Rectangle{Min: middle, Max: middle}.Inset(-max(1, surface.CellSize/share))
				draw.Draw(surface.Image, dot, image.Black, image.Point{}, draw.Src)
				draw.Draw(surface.Image, dot.Inset(1), image.NewUniform(ink), image.Point{}, draw.Src)
			}
		}
	}
}
