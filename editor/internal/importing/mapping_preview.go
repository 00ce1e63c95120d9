package importing

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// previewSide is about how many pixels the longer side of a preview has.
const previewSide = 512

// drawImported draws a level as the map pane would show it after the import.
func drawImported(
	p *content.Project, file *foreignmap.File, rules []content.ImportRule, level int,
) (image.Image, []locale.Message, error) {
	change := p.Change()
	result := foreignmap.Apply(change, file, foreignmap.Options{Rules: rules})
	p, _, err := change.Result()
	if err != nil {
		return nil, nil, err
	}
	m := p.Maps.Find(result.Maps[level])
	size := m.Cells.Size()
	cell := max(1, previewSide/max(size.X, size.Y))
	picture := image.NewRGBA(image.Rectangle{Max: size.Mul(cell)})
	new(mapart.Painter).Paint(picture, p, m, m.Cells.Bounds(), image.Point{}, cell, mapart.Options{MarkWalls: true})
	return picture, result.Warnings, nil
}
