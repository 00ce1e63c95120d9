// Package manual shows the pages under docs in a window of the editor, and searches them.
package manual

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"playbench/runtime/locale"
	"playbench/widgets/markdown"
)

// Contents is the page that lists the others under headings. A page that it leaves out is not in the manual.
// Every page has the same name in each language.
const Contents = "README.md"

// studentPages are all that a student's manual has. The others tell how exams are set and checked.
var studentPages = []string{"student.md", "blocks.md", "robots.md", "robot-rules.md"}

// page is one page, in the reader's language if it has been translated.
type page struct {
	name, file string
	// title and group are the page's line in the contents, and the heading over that.
	title, group string
	blocks       []markdown.Block
}

// place is a block of a page.
type place struct {
	page  *page
	block int
}

// book is the pages for one reader.
type book struct {
	files    fs.FS
	language locale.Language
	pages    []*page
}

func openBook(files fs.FS, language locale.Language, student bool) (*book, error) {
	b := &book{files: files, language: language}
	contents, err := b.read(Contents)
	if err != nil {
		return nil, err
	}
	contents.title, b.pages = contents.blocks[0].Words.String(), []*page{contents}
	group := ""
	for _, block := range contents.blocks {
		if block.Kind == markdown.Heading {
			group = block.Words.String()
		} else if block.Marker != "" {
			listed, err := b.read(path.Base(block.Words[0].Link))
			if err != nil {
				return nil, err
			}
			listed.title, listed.group = block.Words[0].Text, group
			b.pages = append(b.pages, listed)
		}
	}
	if student {
		rank := func(p *page) int { return slices.Index(studentPages, p.name) }
		b.pages = slices.DeleteFunc(b.pages, func(p *page) bool { return rank(p) < 0 })
		slices.SortFunc(b.pages, func(a, b *page) int { return rank(a) - rank(b) })
	}
	return b, nil
}

func (b *book) read(name string) (*page, error) {
	file := path.Join(string(b.language), name)
	if _, err := fs.Stat(b.files, file); err != nil {
		file = name
	}
	source, err := fs.ReadFile(b.files, file)
	return &page{name: name, file: file, blocks: markdown.Parse(source)}, err
}

// translated reports whether a page is in the reader's language.
func (b *book) translated(p *page) bool { return b.language == locale.English || p.file != p.name }

// find follows a link that is written in a file. It leads to the page in the reader's language, whichever it names.
func (b *book) find(from, link string) (place, bool) {
	file, anchor, _ := strings.Cut(link, "#")
	if file == "" {
		file = from
	} else {
		file = path.Join(path.Dir(from), file)
	}
	i := slices.IndexFunc(b.pages, func(p *page) bool { return p.file == file || p.name == file })
	if i < 0 {
		return place{}, false
	}
	p := b.pages[i]
	if anchor == "" {
		return place{page: p}, true
	}
	named := p.blocks
	if file != p.file {
		source, _ := fs.ReadFile(b.files, file) // Without it there is no such heading.
		named = markdown.Parse(source)
	}
	// A translation has the same headings in the same order.
	nth := slices.IndexFunc(headings(named), func(block int) bool { return named[block].Anchor() == anchor })
	shown := headings(p.blocks)
	if nth < 0 || nth >= len(shown) {
		return place{}, false
	}
	return place{p, shown[nth]}, true
}

// headings lists the positions of the headings among some blocks.
func headings(blocks []markdown.Block) (positions []int) {
	for i, block := range blocks {
		if block.Kind == markdown.Heading {
			positions = append(positions, i)
		}
	}
	return positions
}
