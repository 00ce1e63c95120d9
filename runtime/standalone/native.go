package standalone

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"playbench/runtime/disk"
	"playbench/runtime/mapart"
)

func (g *game) linux() ([]disk.File, error) {
	return []disk.File{{Path: g.name, Data: append(g.player(linuxPlayer), g.archive...), Program: true}}, nil
}

// windows gives the player the game's icon and title as resources, then adds the archive to its end.
func (g *game) windows() ([]disk.File, error) {
	var sizes []image.Image
	for _, side := range []int{256, 64, 48, 32, 16} {
		sizes = append(sizes, mapart.Fit(g.icon, side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var about version.Info
	err = errors.Join(resources.SetIcon(winres.ID(1), icon),
		about.Set(version.LangDefault, version.ProductName, g.title),
		about.Set(version.LangDefault, version.FileDescription, g.title))
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(about)
	var program bytes.Buffer
	err = resources.WriteToEXE(&program, bytes.NewReader(g.player(windowsPlayer)))
	return []disk.File{{Path: g.name + ".exe", Data: append(program.Bytes(), g.archive...), Program: true}}, err
}
