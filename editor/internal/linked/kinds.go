package linked

import (
	"bytes"
	"path/filepath"

	"playbench/internal/runtime/importer"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/bitmap"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

const robotsPath content.Path = "/robots"

// tie is an entry and the file that it names.
type tie struct {
	place content.Path
	file  string
}

// link is a tie with the project's copy of the file.
type link struct {
	tie
	kind kind
	held any
}

// kind is a sort of linked file. The values of its methods are all of one comparable type.
type kind interface {
	read(file string) (any, error)
	same(held, fresh any) bool
	put(c *content.Change, place content.Path, fresh any)
}

// linksOf leaves out what is no full path here, such as one from another operating system.
func linksOf(p *content.Project) (links []link) {
	add := func(place content.Path, file string, kind kind, held any) {
		if filepath.IsAbs(file) {
			links = append(links, link{tie{place, file}, kind, held})
		}
	}
	for _, picture := range p.Pictures {
		add(content.PicturePath(picture.ID), picture.Link, images{}, picture.Image.File)
	}
	for _, robot := range p.Robots {
		add(robotsPath.Join(string(robot.ID)), robot.Link, scripts{}, robot.Source)
	}
	return links
}

type images struct{}

func (images) read(file string) (any, error) { return importer.ReadImage(file) }

func (images) same(held, fresh any) bool {
	image := held.(*bitmap.File)
	return image != nil && bytes.Equal(image.Bytes(), fresh.(*bitmap.File).Bytes())
}

func (images) put(c *content.Change, place content.Path, fresh any) {
	c.SetImage(content.ID[content.Picture](place.Last()), fresh.(*bitmap.File))
}

type scripts struct{}

func (scripts) read(file string) (any, error) { return ReadScript(file) }
func (scripts) same(held, fresh any) bool     { return held == fresh }

func (scripts) put(c *content.Change, place content.Path, fresh any) {
	c.Set(place.Join("source"), fresh)
}

// ReadScript reads a file for a robot to be linked to, and refuses any but a script.
func ReadScript(file string) (content.Script, error) {
	if !robotfile.Is(file) {
		return "", locale.At(file, locale.M("link.not-script"))
	}
	source, err := robotfile.Read(file)
	return content.Script(source), err
}
