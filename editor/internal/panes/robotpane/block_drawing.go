package robotpane

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
)

// nameSlot is the slot number of a block's choice of variable.
const nameSlot = -1

// drawing turns a program into what the canvas draws, and back.
type drawing struct {
	tr      *locale.Translator
	program *blocks.Program
	// known has the block that each id stands for, from id 1. The program's own come first, and there are stored of them.
	known  []*blocks.Block
	stored int
	ids    map[*blocks.Block]int
	// loose is the blocks that are under no hat.
	loose       map[*blocks.Block]bool
	definitions map[string]*blocks.Block
	wordings    map[blocks.Op][]string
}

func newDrawing(tr *locale.Translator, program *blocks.Program) *drawing {
	d := &drawing{
		tr: tr, program: program, known: program.All(), ids: program.Numbers(),
		loose: map[*blocks.Block]bool{}, definitions: map[string]*blocks.Block{}, wordings: map[blocks.Op][]string{},
	}
	d.stored = len(d.known)
	for _, hat := range program.Definitions() {
		d.definitions[hat.Name] = hat
	}
	return d
}

func (d *drawing) block(id int) *blocks.Block {
	if id == 0 {
		return nil
	}
	return d.known[id-1]
}

func (d *drawing) inProgram(id int) bool { return id > 0 && id <= d.stored }

func colorOf(category blocks.Category) color.NRGBA {
	rgb := map[blocks.Category]uint32{
		blocks.Events: 0xffc919, blocks.Motion: 0x3f83f0, blocks.Gun: 0x8f5cf0, blocks.Control: 0xffa630,
		blocks.Sensing: 0x6cc1e6, blocks.Enemy: 0xc653c6, blocks.Operators: 0x3da34d,
		blocks.Variables: 0xe86f14, blocks.Own: 0xee5473, "": 0x7c8290,
	}[category]
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

func (d *drawing) stacks() (stacks []*blockcanvas.Stack) {
	for i, s := range d.program.Stacks {
		if len(s.Blocks) == 0 {
			continue
		}
		drawn := &blockcanvas.Stack{ID: i + 1, At: fyne.NewPos(onCanvas(s.X), onCanvas(s.Y)), Blocks: d.drawAll(s.Blocks)}
		stacks = append(stacks, drawn)
		if drawn.Blocks[0].Shape != blockcanvas.Hat {
			for _, b := range s.All() {
				d.loose[b] = true
			}
		}
	}
	return stacks
}

// onCanvas brings a place from a file to where the canvas can still tell one unit from the next.
func onCanvas(v int) float32 { return float32(max(-1_000_000, min(v, 1_000_000))) }

func (d *drawing) drawAll(list []*blocks.Block) (all []*blockcanvas.Block) {
	for _, b := range list {
		all = append(all, d.draw(b, false))
	}
	return all
}

// draw gives an id to a block that has none. One that is not in the vocabulary is grey, and shaped for where it is.
func (d *drawing) draw(b *blocks.Block, inSlot bool) *blockcanvas.Block {
	if d.ids[b] == 0 {
		d.known = append(d.known, b)
		d.ids[b] = len(d.known)
	}
	drawn, spec := &blockcanvas.Block{ID: d.ids[b], Color: colorOf("")}, blocks.Find(b.Op)
	if spec == nil {
		drawn.Parts = []blockcanvas.Part{{Text: string(b.Op)}}
		if inSlot {
			drawn.Shape = blockcanvas.Round
		}
		return drawn
	}
	drawn.Color = colorOf(spec.Category)
	drawn.Shape = [...]blockcanvas.Shape{
		blocks.Statement: blockcanvas.Statement, blocks.Hat: blockcanvas.Hat, blocks.Cap: blockcanvas.Cap,
		blocks.Reporter: blockcanvas.Round, blocks.Predicate: blockcanvas.Pointed,
	}[spec.Shape]
	for i, piece := range d.wording(spec) {
		switch {
		case i%2 == 0 && piece != "":
			drawn.Parts = append(drawn.Parts, blockcanvas.Part{Text: piece})
		case piece == "Name":
			drawn.Parts = append(drawn.Parts, d.name(b)...)
		case piece != "":
			slot := int(piece[0] - 'A')
			drawn.Parts = append(drawn.Parts, d.slot(b, slot, spec.Slots[slot]))
		}
	}
	for _, mouth := range [][]*blocks.Block{b.Body, b.Else}[:spec.Mouths] {
		drawn.Mouths = append(drawn.Mouths, blockcanvas.Mouth{Label: d.tr.T("blocks.else"), Blocks: d.drawAll(mouth)})
	}
	return drawn
}

// wording is a block's label cut at its arguments: words, then an argument's name, and so on.
// So each language puts the slots where its sentence has them.
func (d *drawing) wording(spec *blocks.Spec) []string {
	const cut = "\x00"
	if d.wordings[spec.Op] == nil {
		var arguments []locale.Arg
		for _, name := range []string{"A", "B", "C", "Name"} {
			arguments = append(arguments, locale.String(name, cut+name+cut))
		}
		for piece := range strings.SplitSeq(d.tr.T(spec.Label(), arguments...), cut) {
			d.wordings[spec.Op] = append(d.wordings[spec.Op], strings.TrimSpace(piece))
		}
	}
	return d.wordings[spec.Op]
}

func (d *drawing) slot(b *blocks.Block, i int, slot blocks.Slot) blockcanvas.Part {
	in := b.Input(i)
	part := blockcanvas.Part{Kind: blockcanvas.TextSlot, Text: in.Text, Slot: i}
	switch slot.Kind {
	case blocks.NumberSlot:
		part.Kind = blockcanvas.NumberSlot
	case blocks.BooleanSlot:
		part.Kind = blockcanvas.PointedSlot
	case blocks.AnySlot, blocks.TextSlot:
	}
	if in.Block != nil {
		part.Text, part.Block = slot.Example, d.draw(in.Block, true)
	}
	return part
}

// name is what stands for a block's name: a menu of variables, or the name with the parameters or the inputs that go with it.
func (d *drawing) name(b *blocks.Block) []blockcanvas.Part {
	parts := []blockcanvas.Part{{Text: b.Name}}
	switch b.Op { //nolint:exhaustive // Any other block shows its name alone.
	case blocks.Set, blocks.Change:
		parts[0].Kind, parts[0].Slot = blockcanvas.Menu, nameSlot
	case blocks.Define:
		for i, name := range b.Parameters {
			parameter := d.draw(&blocks.Block{Op: blocks.Parameter, Name: name}, true)
			parts = append(parts, blockcanvas.Part{Kind: blockcanvas.Source, Slot: i, Block: parameter})
		}
	case blocks.Call:
		var labels []string
		if hat := d.definitions[b.Name]; hat != nil {
			labels = hat.Parameters
		}
		for i := range max(len(labels), len(b.Inputs)) {
			if i < len(labels) && len(labels) > 1 {
				parts = append(parts, blockcanvas.Part{Text: labels[i]})
			}
			parts = append(parts, d.slot(b, i, blocks.Slot{Kind: blocks.AnySlot, Example: "0"}))
		}
	}
	return parts
}

// read returns the program with the stacks of the canvas.
func (d *drawing) read(stacks []*blockcanvas.Stack) *blocks.Program {
	program := *d.program
	program.Stacks = nil
	for _, drawn := range stacks {
		var s blocks.Stack
		if drawn.ID > 0 {
			s = d.program.Stacks[drawn.ID-1]
		}
		s.X, s.Y = int(math.Round(float64(drawn.At.X))), int(math.Round(float64(drawn.At.Y)))
		s.Blocks = d.readAll(drawn.Blocks)
		program.Stacks = append(program.Stacks, s)
	}
	return &program
}

func (d *drawing) readAll(all []*blockcanvas.Block) (list []*blocks.Block) {
	for _, drawn := range all {
		list = append(list, d.readBlock(drawn))
	}
	return list
}

// readBlock starts from the block that was drawn, so that what the canvas does not show is kept.
func (d *drawing) readBlock(drawn *blockcanvas.Block) *blocks.Block {
	b := *d.block(drawn.ID)
	b.Inputs = slices.Clone(b.Inputs)
	for _, part := range drawn.Parts {
		switch part.Kind {
		case blockcanvas.Label, blockcanvas.Source:
		case blockcanvas.Menu:
			b.Name = part.Text
		case blockcanvas.TextSlot, blockcanvas.NumberSlot, blockcanvas.PointedSlot:
			for len(b.Inputs) <= part.Slot {
				b.Inputs = append(b.Inputs, blocks.Input{})
			}
			b.Inputs[part.Slot] = blocks.Input{Text: part.Text}
			if part.Block != nil {
				b.Inputs[part.Slot] = blocks.Input{Block: d.readBlock(part.Block)}
			}
		}
	}
	for i, mouth := range drawn.Mouths {
		*[]*[]*blocks.Block{&b.Body, &b.Else}[i] = d.readAll(mouth.Blocks)
	}
	return &b
}
