package robotpane

import (
	"slices"

	"playbench/runtime/arena/blocks"
	"playbench/widgets/blockcanvas"
)

func (v *blockView) palette() (sections []blockcanvas.Section) {
	for _, category := range blocks.Categories() {
		onOffer := func(spec *blocks.Spec) bool { return spec.Category == category && v.task.Offers(spec.Op) }
		if !slices.ContainsFunc(blocks.Vocabulary(), onOffer) {
			continue
		}
		section := blockcanvas.Section{Title: v.env.Tr.T(category.Label()), Color: colorOf(category)}
		if category == blocks.Variables {
			section.Button, section.OnButton = v.env.Tr.T("blocks.variable.new"), v.addVariable
		}
		if category == blocks.Own {
			section.Button, section.OnButton = v.env.Tr.T("blocks.own.new"), func() { v.editDefinition(nil) }
		}
		section.Blocks = v.drawing.drawAll(offered(&v.shown.Program, category, onOffer))
		sections = append(sections, section)
	}
	return sections
}

// offered is the blocks of one category of a program's palette.
func offered(program *blocks.Program, category blocks.Category, onOffer func(*blocks.Spec) bool) (list []*blocks.Block) {
	add := func(op blocks.Op, name string) *blocks.Block {
		b := blocks.Find(op).New()
		b.Name, list = name, append(list, b)
		return b
	}
	switch category {
	case blocks.Variables:
		for _, variable := range program.Variables {
			add(blocks.Get, variable.Name)
		}
		if n := len(program.Variables); n > 0 {
			add(blocks.Set, program.Variables[n-1].Name)
			add(blocks.Change, program.Variables[n-1].Name)
		}
	case blocks.Own:
		for _, hat := range program.Definitions() {
			call := add(blocks.Call, hat.Name)
			for range hat.Parameters {
				call.Inputs = append(call.Inputs, blocks.Input{Text: "0"})
			}
		}
	case blocks.Events, blocks.Motion, blocks.Gun, blocks.Control, blocks.Sensing, blocks.Enemy, blocks.Operators:
		for _, spec := range blocks.Vocabulary() {
			if onOffer(spec) {
				add(spec.Op, "")
			}
		}
	}
	return list
}
