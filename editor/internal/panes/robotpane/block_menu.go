package robotpane

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
)

func (v *blockView) showMenu(id int, at fyne.Position) {
	var items []*fyne.MenuItem
	offer := func(label locale.ID, action func()) {
		items = append(items, fyne.NewMenuItem(v.env.Tr.T(label), action))
	}
	b := v.drawing.block(id)
	if v.drawing.inProgram(id) {
		offer("blocks.duplicate", func() { v.canvas.Duplicate(id) })
		offer("blocks.delete", func() { v.canvas.Delete(id) })
	}
	if line := v.code.LineOf(b); line > 0 && canPause(b) {
		offer("blocks.breakpoint", func() { v.onBreakpoint(line) })
		items[len(items)-1].Checked = slices.Contains(v.breakpoints, line)
	}
	used := func(each blocks.Variable) bool { return b != nil && b.UsesVariable(each.Name) }
	if i := slices.IndexFunc(v.shown.Variables, used); i >= 0 {
		offer("blocks.variable.edit", func() { v.editVariable(i) })
		offer("blocks.variable.delete", func() { v.deleteVariable(i) })
	}
	if b != nil && (b.Op == blocks.Define || b.Op == blocks.Call) && v.drawing.definitions[b.Name] != nil {
		offer("blocks.own.edit", func() { v.editDefinition(v.drawing.definitions[b.Name]) })
	}
	if len(items) == 0 {
		offer("blocks.tidy", v.canvas.Tidy)
		offer("blocks.home", v.canvas.Home)
	}
	v.env.ShowMenu(at, items...)
}

// canPause reports whether a block is a statement.
func canPause(b *blocks.Block) bool {
	spec := blocks.Find(b.Op)
	return spec != nil && spec.Shape != blocks.Hat
}

func (v *blockView) chooseVariable(at fyne.Position, choose func(name string)) {
	var items []*fyne.MenuItem
	shown := v.shown
	for _, variable := range shown.Variables {
		items = append(items, fyne.NewMenuItem(variable.Name, func() {
			if v.shown == shown {
				choose(variable.Name)
			}
		}))
	}
	items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem(v.env.Tr.T("blocks.variable.new"), v.addVariable))
	v.env.ShowMenu(at, items...)
}
