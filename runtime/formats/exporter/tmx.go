package exporter

import (
	"bytes"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/bitmap"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/formats/tiled"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// writeTMX writes a map for Tiled, with its images beside it.
func writeTMX(p *content.Project, m *content.Map, path string) ([]locale.Message, error) {
	markers, err := drawMarkers(p, m)
	if err != nil {
		return nil, locale.At(path, err)
	}
	export, err := tiled.Write(p, m, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), markers)
	if err != nil {
		return nil, locale.At(path, err)
	}
	files := export.Images
	names := append(slices.Sorted(maps.Keys(files)), filepath.Base(path))
	files[filepath.Base(path)] = export.TMX
	if err := writeAll(filepath.Dir(path), names, files); err != nil {
		return nil, err
	}
	for i, warning := range export.Warnings {
		export.Warnings[i] = locale.At(path, warning)
	}
	return export.Warnings, nil
}

// writeAll writes files in order. If one fails, it puts the earlier ones back as they were.
func writeAll(folder string, names []string, files map[string][]byte) error {
	if len(names) == 0 {
		return nil
	}
	path := filepath.Join(folder, names[0])
	before, unread := disk.Read(path, content.MaxBundleBytes)
	_, absent := os.Lstat(path)
	if err := disk.Write(path, files[names[0]]); err != nil {
		return err
	}
	err := writeAll(folder, names[1:], files)
	// The first failure is the one to report.
	if err != nil && absent != nil {
		_ = os.Remove(path)
	} else if err != nil && unread == nil {
		_ = disk.Write(path, before)
	}
	return err
}

// drawMarkers draws each kind of cell, side by side, at the size of the map's cells.
func drawMarkers(p *content.Project, m *content.Map) (*bitmap.File, error) {
	row := content.Map{Start: content.Position{X: -1}, Scenery: m.Scenery}
	row.Cells.Grid = content.NewGrid(image.Pt(len(content.CellNames()), 1), func(p image.Point) content.Cell { return content.Cell(p.X) }) //nolint:gosec // There are few.
	if m.Art != nil {
		row.Art = &content.Art{CellWidth: m.Art.CellWidth, CellHeight: m.Art.CellHeight, Walls: true}
	}
	var picture bytes.Buffer
	if err := mapart.WritePNG(&picture, p, &row, mapart.Options{}); err != nil {
		return nil, err
	}
	return bitmap.Open(picture.Bytes())
}
