package exporter

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/formats/tiled"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// writeTMX writes a map for Tiled, with its images beside it.
func writeTMX(j *mapJob) error {
	markers, err := drawMarkers(j.project, j.m)
	if err != nil {
		return locale.At(j.path, err)
	}
	export, err := tiled.Write(j.project, j.m, strings.TrimSuffix(filepath.Base(j.path), filepath.Ext(j.path)), markers)
	if err != nil {
		return locale.At(j.path, err)
	}
	for _, warning := range export.Warnings {
		j.warn(warning)
	}
	return writeWithImages(j.path, export)
}

// writeWithImages writes all the files or none. The user chose the map's name, but not those of
// its images, so they replace only what an earlier export to that map's file wrote.
func writeWithImages(path string, export *tiled.Export) error {
	if err := tiledMap().Check(path); err != nil {
		return err
	}
	earlier, _ := disk.Read(path, content.MaxBundleBytes) // Without it no image is ours.
	var files []disk.File
	var sums []string
	for _, name := range slices.Sorted(maps.Keys(export.Images)) {
		file := disk.File{Path: filepath.Join(filepath.Dir(path), name), Data: export.Images[name]}
		sums = append(sums, checksum(file.Data))
		if _, err := os.Stat(file.Path); err == nil {
			present, err := disk.Read(file.Path, content.MaxBundleBytes)
			switch {
			case err != nil:
				return err
			case bytes.Equal(present, file.Data):
				continue
			case !exportedWith(earlier, name, present):
				return locale.At(file.Path, locale.M("export.picture-taken"))
			}
		}
		files = append(files, file)
	}
	tmx := fmt.Appendf(export.TMX, "%s %s -->\n", imageSums, strings.Join(sums, " "))
	return disk.WriteAll(append(files, disk.File{Path: path, Data: tmx})...)
}

// imageSums starts the comment in which an exported map has the checksums of its images.
const imageSums = "<!-- playbench-images:"

func checksum(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// exportedWith reports whether an image is one that was exported with a map. Saving
// in Tiled drops the checksums. Then it is enough that the map is ours and names the image.
func exportedWith(tmx []byte, name string, picture []byte) bool {
	if _, sums, ok := bytes.Cut(tmx, []byte(imageSums)); ok {
		return bytes.Contains(sums, []byte(checksum(picture)))
	}
	text := html.UnescapeString(string(tmx))
	return strings.Contains(text, `name="playbench-use"`) && strings.Contains(text, `source="`+name+`"`)
}

// drawMarkers draws each kind of cell, side by side, at the size of the map's cells.
func drawMarkers(p *content.Project, m *content.Map) (*bitmap.File, error) {
	row := content.Map{Start: content.Position{X: -1}, Scenery: m.Scenery}
	kindAt := func(p image.Point) content.Cell { return content.Cell(p.X) } //nolint:gosec // There are few.
	row.Cells.Grid = content.NewGrid(image.Pt(len(content.CellNames()), 1), kindAt)
	if m.Art != nil {
		row.Art = &content.Art{CellWidth: m.Art.CellWidth, CellHeight: m.Art.CellHeight, Walls: true}
	}
	return bitmap.Open(mapart.PNG(p, &row, mapart.Options{}))
}
