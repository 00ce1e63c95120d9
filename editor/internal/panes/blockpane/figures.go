package blockpane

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

// figures turns a program into what the canvas draws, and back.
type figures struct {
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

func newFigures(tr *locale.Translator, program *blocks.Program) *figures {
	f := &figures{
		tr: tr, program: program, known: program.All(), ids: program.Numbers(),
		loose: map[*blocks.Block]bool{}, definitions: map[string]*blocks.Block{}, wordings: map[blocks.Op][]string{},
	}
	f.stored = len(f.known)
	for _, hat := range program.Definitions() {
		f.definitions[hat.Name] = hat
	}
	return f
}

func (f *figures) block(id int) *blocks.Block {
	if id == 0 {
		return nil
	}
	return f.known[id-1]
}

func (f *figures) onSheet(id int) bool { return id > 0 && id <= f.stored }

func colorOf(category blocks.Category) color.NRGBA {
	rgb := map[blocks.Category]uint32{
		blocks.Events: 0xffc919, blocks.Motion: 0x3f83f0, blocks.Gun: 0x8f5cf0, blocks.Control: 0xffa630, blocks.Sensing: 0x6cc1e6,
		blocks.Enemy: 0xc653c6, blocks.Operators: 0x3da34d, blocks.Variables: 0xe86f14, blocks.Own: 0xee5473, "": 0x7c8290,
	}[category]
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

func (f *figures) stacks() (stacks []*blockcanvas.Stack) {
	for i, s := range f.program.Stacks {
		if len(s.Blocks) == 0 {
			continue
		}
		figure := &blockcanvas.Stack{ID: i + 1, At: fyne.NewPos(onCanvas(s.X), onCanvas(s.Y)), Blocks: f.drawAll(s.Blocks)}
		if stacks = append(stacks, figure); figure.Blocks[0].Shape != blockcanvas.Hat {
			for _, b := range s.All() {
				f.loose[b] = true
			}
		}
	}
	return stacks
}

// onCanvas brings a place from a file to where the canvas can still tell one unit from the next.
func onCanvas(v int) float32 { return float32(max(-1_000_000, min(v, 1_000_000))) }

func (f *figures) drawAll(list []*blocks.Block) (drawn []*blockcanvas.Block) {
	for _, b := range list {
		drawn = append(drawn, f.draw(b, false))
	}
	return drawn
}

// draw gives an id to a block that has none. One that is not in the vocabulary is grey, and shaped for where it is.
func (f *figures) draw(b *blocks.Block, inSlot bool) *blockcanvas.Block {
	if f.ids[b] == 0 {
		f.known = append(f.known, b)
		f.ids[b] = len(f.known)
	}
	figure, spec := &blockcanvas.Block{ID: f.ids[b], Color: colorOf("")}, blocks.Find(b.Op)
	if spec == nil {
		if figure.Parts = []blockcanvas.Part{{Text: string(b.Op)}}; inSlot {
			figure.Shape = blockcanvas.Round
		}
		return figure
	}
	figure.Color = colorOf(spec.Category)
	figure.Shape = [...]blockcanvas.Shape{
		blocks.Statement: blockcanvas.Statement, blocks.Hat: blockcanvas.Hat, blocks.Cap: blockcanvas.Cap,
		blocks.Reporter: blockcanvas.Round, blocks.Predicate: blockcanvas.Pointed,
	}[spec.Shape]
	for i, piece := range f.wording(spec) {
		switch {
		case i%2 == 0 && piece != "":
			figure.Parts = append(figure.Parts, blockcanvas.Part{Text: piece})
		case piece == "Name":
			figure.Parts = append(figure.Parts, f.name(b)...)
		case piece != "":
			slot := int(piece[0] - 'A')
			figure.Parts = append(figure.Parts, f.slot(b, slot, spec.Slots[slot]))
		}
	}
	for _, mouth := range [][]*blocks.Block{b.Body, b.Else}[:spec.Mouths] {
		figure.Mouths = append(figure.Mouths, blockcanvas.Mouth{Label: f.tr.T("blocks.else"), Blocks: f.drawAll(mouth)})
	}
	return figure
}

// wording is a block's label cut at its arguments: words, then an argument's name, and so on.
// So each language puts the slots where its sentence has them.
func (f *figures) wording(spec *blocks.Spec) []string {
	const cut = "\x00"
	if f.wordings[spec.Op] == nil {
		var arguments []locale.Arg
		for _, name := range []string{"A", "B", "C", "Name"} {
			arguments = append(arguments, locale.String(name, cut+name+cut))
		}
		for piece := range strings.SplitSeq(f.tr.T(spec.Label(), arguments...), cut) {
			f.wordings[spec.Op] = append(f.wordings[spec.Op], strings.TrimSpace(piece))
		}
	}
	return f.wordings[spec.Op]
}

func (f *figures) slot(b *blocks.Block, i int, slot blocks.Slot) blockcanvas.Part {
	in := b.Input(i)
	part := blockcanvas.Part{Kind: blockcanvas.TextSlot, Text: in.Text, Slot: i}
	switch slot.Kind {
	case blocks.NumberSlot:
		part.Kind = blockcanvas.NumberSlot
	case blocks.BooleanSlot:
		part.Kind = blockcanvas.PointedSlot
	default:
	}
	if in.Block != nil {
		part.Text, part.Block = slot.Example, f.draw(in.Block, true)
	}
	return part
}

// name is what stands for a block's name: a menu of variables, or the name with the parameters or the inputs that go with it.
func (f *figures) name(b *blocks.Block) []blockcanvas.Part {
	parts := []blockcanvas.Part{{Text: b.Name}}
	switch b.Op {
	case blocks.Set, blocks.Change:
		parts[0].Kind, parts[0].Slot = blockcanvas.Menu, nameSlot
	case blocks.Define:
		for i, name := range b.Parameters {
			parts = append(parts, blockcanvas.Part{Kind: blockcanvas.Source, Slot: i, Block: f.draw(&blocks.Block{Op: blocks.Parameter, Name: name}, true)})
		}
	case blocks.Call:
		var labels []string
		if hat := f.definitions[b.Name]; hat != nil {
			labels = hat.Parameters
		}
		for i := range max(len(labels), len(b.Inputs)) {
			if i < len(labels) && len(labels) > 1 {
				parts = append(parts, blockcanvas.Part{Text: labels[i]})
			}
			parts = append(parts, f.slot(b, i, blocks.Slot{Kind: blocks.AnySlot, Example: "0"}))
		}
	}
	return parts
}

// read returns the program with the stacks of the canvas.
func (f *figures) read(stacks []*blockcanvas.Stack) *blocks.Program {
	program := *f.program
	program.Stacks = nil
	for _, figure := range stacks {
		var s blocks.Stack
		if figure.ID > 0 {
			s = f.program.Stacks[figure.ID-1]
		}
		s.X, s.Y = int(math.Round(float64(figure.At.X))), int(math.Round(float64(figure.At.Y)))
		s.Blocks = f.readAll(figure.Blocks)
		program.Stacks = append(program.Stacks, s)
	}
	return &program
}

func (f *figures) readAll(drawn []*blockcanvas.Block) (list []*blocks.Block) {
	for _, figure := range drawn {
		list = append(list, f.readBlock(figure))
	}
	return list
}

// readBlock starts from the block that was drawn, so that what the canvas does not show is kept.
func (f *figures) readBlock(figure *blockcanvas.Block) *blocks.Block {
	b := *f.block(figure.ID)
	b.Inputs = slices.Clone(b.Inputs)
	for _, part := range figure.Parts {
		switch part.Kind {
		case blockcanvas.Label, blockcanvas.Source:
		case blockcanvas.Menu:
			b.Name = part.Text
		default:
			for len(b.Inputs) <= part.Slot {
				b.Inputs = append(b.Inputs, blocks.Input{})
			}
			if b.Inputs[part.Slot] = (blocks.Input{Text: part.Text}); part.Block != nil {
				b.Inputs[part.Slot] = blocks.Input{Block: f.readBlock(part.Block)}
			}
		}
	}
	for i, mouth := range figure.Mouths {
		*[]*[]*blocks.Block{&b.Body, &b.Else}[i] = f.readAll(mouth.Blocks)
	}
	return &b
}
