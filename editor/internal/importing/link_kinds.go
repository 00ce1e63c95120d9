package importing

import (
	"bytes"
	"path/filepath"

	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/importer"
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
	held contents
}

// contents are those of a picture's file or of a robot's.
type contents struct {
	image  *bitmap.File
	script content.Script
}

func (c contents) same(other contents) bool {
	return c == other || c.image != nil && other.image != nil && bytes.Equal(c.image.Bytes(), other.image.Bytes())
}

// kind is a sort of linked file.
type kind interface {
	read(file string) (contents, error)
	put(c *content.Change, place content.Path, fresh contents)
}

// linksOf leaves out what is no full path here, such as one from another operating system.
func linksOf(p *content.Project) (links []link) {
	add := func(place content.Path, file string, kind kind, held contents) {
		if filepath.IsAbs(file) {
			links = append(links, link{tie{place, file}, kind, held})
		}
	}
	for _, picture := range p.Pictures {
		add(content.PicturePath(picture.ID), picture.Link, images{}, contents{image: picture.Image.File})
	}
	for _, robot := range p.Robots {
		add(robotsPath.Join(string(robot.ID)), robot.Link, scripts{}, contents{script: robot.Source})
	}
	return links
}

type images struct{}

func (images) read(file string) (contents, error) {
	image, err := importer.ReadImage(file)
	return contents{image: image}, err
}

func (images) put(c *content.Change, place content.Path, fresh contents) {
	c.SetImage(content.ID[content.Picture](place.Last()), fresh.image)
}

type scripts struct{}

func (scripts) read(file string) (contents, error) {
	script, err := ReadScript(file)
	return contents{script: script}, err
}

func (scripts) put(c *content.Change, place content.Path, fresh contents) {
	c.Set(place.Join("source"), fresh.script)
}

// ReadScript reads a file for a robot to be linked to, and refuses any but a script.
func ReadScript(file string) (content.Script, error) {
	if !robotfile.Is(file) {
		return "", locale.At(file, locale.M("link.not-script"))
	}
	source, err := robotfile.Read(file)
	return content.Script(source), err
}
