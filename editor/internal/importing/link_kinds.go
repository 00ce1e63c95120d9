package importing

import (
	"bytes"
	"path/filepath"

	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/importer"
	"playbench/runtime/formats/rpgmaker"
	"playbench/runtime/locale"
)

const robotsPath content.Path = "/robots"

// linkKey is an entry and the file that it names.
type linkKey struct {
	place content.Path
	file  string
}

// link is a key with the project's copy of the file.
type link struct {
	linkKey
	held contents
	// excerpt is the part of the file that a picture holds, or empty for all of it.
	excerpt string
}

// contents are those of a picture's file or of a robot's.
type contents struct {
	image  *bitmap.File
	script content.Script
}

func (c contents) same(other contents) bool {
	return c == other || c.image != nil && other.image != nil && bytes.Equal(c.image.Bytes(), other.image.Bytes())
}

// linksOf leaves out what is no full path here, such as one from another operating system.
func linksOf(p *content.Project) (links []link) {
	add := func(place content.Path, file string, held contents, excerpt string) {
		if filepath.IsAbs(file) {
			links = append(links, link{linkKey{place, file}, held, excerpt})
		}
	}
	for _, picture := range p.Pictures {
		add(content.PicturePath(picture.ID), picture.Link, contents{image: picture.Image.File}, picture.Excerpt)
	}
	for _, robot := range p.Robots {
		add(robotsPath.Join(string(robot.ID)), robot.Link, contents{script: robot.Source}, "")
	}
	return links
}

// readLinked reads a file for an entry of a list: the pictures or the robots.
func readLinked(list content.Path, file string) (fresh contents, err error) {
	if list == robotsPath {
		fresh.script, err = ReadScript(file)
	} else {
		fresh.image, err = importer.ReadImage(file)
	}
	return fresh, err
}

// part takes what [readLinked] returns, and gives what the entry should hold.
func (l link) part(whole contents, err error) (contents, error) {
	if err == nil {
		whole.image, err = rpgmaker.Excerpt(whole.image, l.excerpt)
	}
	return whole, err
}

func (l link) put(c *content.Change, fresh contents) {
	if l.list() == robotsPath {
		c.Set(l.place.Join("source"), fresh.script)
	} else {
		c.SetImage(pictureID(l.place.Last()), fresh.image)
	}
}

func (l link) list() content.Path { return l.place.Parent() }

// ReadScript reads a file for a robot to be linked to, and refuses any but a script.
func ReadScript(file string) (content.Script, error) {
	if !robotfile.Is(file) {
		return "", locale.At(file, locale.M("link.not-script"))
	}
	source, err := robotfile.Read(file)
	return content.Script(source), err
}
