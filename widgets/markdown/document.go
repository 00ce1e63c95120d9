// Package markdown shows Markdown with tables, links and pictures. goldmark reads
// it, and this package lays it out, since Fyne's own rich text has no tables.
package markdown

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Kind is what a block is.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Code
	Table
	Picture
)

// Span is a run of words in one style.
type Span struct {
	Text       string
	Bold, Code bool
	// Link is where a click leads, as it is written, or empty.
	Link string
}

// Spans is a text in several styles.
type Spans []Span

func (spans Spans) String() string {
	var all strings.Builder
	for _, span := range spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Block is one part of a page, which takes its whole width.
type Block struct {
	Kind Kind
	// Words are a paragraph, a heading, the lines of some code or the description of a picture.
	Words Spans
	// Level is a heading's, from 1.
	Level int
	// Depth counts the lists that the block is in. Marker is the bullet or the number of an item's first block.
	Depth  int
	Marker string
	// Rows are a table's cells, with the headings first.
	Rows [][]Spans
	// Source is a picture's file, as it is written.
	Source string
}

// Texts lists the block's words, or each of a table's cells.
func (b Block) Texts() []Spans {
	if b.Kind != Table {
		return []Spans{b.Words}
	}
	var cells []Spans
	for _, row := range b.Rows {
		cells = append(cells, row...)
	}
	return cells
}

// Anchor is the name by which a link leads to a heading, made as GitHub makes it.
func (b Block) Anchor() string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '-', r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, b.Words.String())
}

// Parse reads a page. It leaves out HTML and rules.
func Parse(source []byte) []Block {
	r := reader{source: source}
	r.readChildren(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)))
	return r.blocks
}

type reader struct {
	source []byte
	blocks []Block
	depth  int
	marker string // for the next block
}

func (r *reader) add(b Block) {
	b.Depth, b.Marker, r.marker = r.depth, r.marker, ""
	r.blocks = append(r.blocks, b)
}

func (r *reader) readChildren(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		r.read(child)
	}
}

func (r *reader) read(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		r.add(Block{Kind: Heading, Level: node.Level, Words: r.spans(node, Span{})})
	case *ast.Paragraph, *ast.TextBlock:
		block := Block{Words: r.spans(node, Span{})}
		if picture, ok := node.FirstChild().(*ast.Image); ok && node.ChildCount() == 1 {
			block.Kind, block.Source = Picture, string(picture.Destination)
		}
		r.add(block)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		code := strings.TrimRight(string(node.Lines().Value(r.source)), "\r\n")
		r.add(Block{Kind: Code, Words: Spans{{Text: code, Code: true}}})
	case *ast.List:
		r.readList(node)
	case *tableast.Table:
		r.readTable(node)
	default:
		r.readChildren(node)
	}
}

func (r *reader) readList(list *ast.List) {
	r.depth++
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		r.marker = "•"
		if list.IsOrdered() {
			r.marker = strconv.Itoa(number) + "."
		}
		r.readChildren(item)
	}
	r.depth--
}

func (r *reader) readTable(table *tableast.Table) {
	block := Block{Kind: Table}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Spans
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.spans(cell, Span{}))
		}
		block.Rows = append(block.Rows, cells)
	}
	r.add(block)
}

// spans reads the words under a node. Style is what the nodes round it have given them.
func (r *reader) spans(node ast.Node, style Span) (spans Spans) {
	switch node := node.(type) {
	case *ast.Text:
		words := node.Segment.Value(r.source)
		if !style.Code {
			words = util.UnescapePunctuations(words)
		}
		style.Text = strings.ReplaceAll(string(words), "\n", " ")
		if node.SoftLineBreak() || node.HardLineBreak() {
			style.Text += " "
		}
		return Spans{style}
	case *ast.AutoLink:
		style.Text, style.Link = string(node.Label(r.source)), string(node.URL(r.source))
		return Spans{style}
	case *ast.Emphasis:
		style.Bold = style.Bold || node.Level == 2 // The fonts have no italics.
	case *ast.CodeSpan:
		style.Code = true
	case *ast.Link:
		style.Link = string(node.Destination)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		for _, span := range r.spans(child, style) {
			spans = spans.with(span)
		}
	}
	return spans
}

// with adds a span, as a part of the last one if they have one style.
func (spans Spans) with(next Span) Spans {
	if len(spans) > 0 {
		if last := &spans[len(spans)-1]; last.Bold == next.Bold && last.Code == next.Code && last.Link == next.Link {
			last.Text += next.Text
			return spans
		}
	}
	return append(spans, next)
}
