package blockcanvas

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
)

// all is the blocks on the workspace, each before those inside it.
func (c *Canvas) all() (blocks []*Block) {
	for _, s := range c.stacks {
		s.visit(func(p place) { blocks = append(blocks, p.block) })
	}
	return blocks
}

func (c *Canvas) selection() (place, bool) {
	return find(c.stacks, func(b *Block) bool { return b == c.selected })
}

// choose rings the block that keys act on, or none for nil.
func (c *Canvas) choose(b *Block) { controls.Change(&c.selected, b, c.workspace.Refresh) }

// FocusGained implements [fyne.Focusable].
func (c *Canvas) FocusGained() {}

// FocusLost implements [fyne.Focusable]. A block stays selected while its slot is typed in.
func (c *Canvas) FocusLost() {
	if c.typing.slot == nil {
		c.choose(nil)
	}
}

// TypedRune implements [fyne.Focusable].
func (c *Canvas) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable]. Keys that the canvas has no use for go to the window.
func (c *Canvas) TypedKey(key *fyne.KeyEvent) {
	p, selected := c.selection()
	switch name := key.Name; {
	case c.drag != nil:
		if name == fyne.KeyEscape {
			c.OnAbandoned()
		}
	case name == fyne.KeyDown:
		c.step(1)
	case name == fyne.KeyUp:
		c.step(-1)
	case selected && name == fyne.KeyEscape:
		c.choose(nil)
	case selected && (name == fyne.KeyDelete || name == fyne.KeyBackspace):
		c.Delete(p.block.ID)
	case selected && (name == fyne.KeyReturn || name == fyne.KeyEnter):
		i := slices.IndexFunc(p.block.Parts, func(part Part) bool { return part.isTyped() && part.Block == nil })
		if i >= 0 {
			c.startTyping(p.stack, &p.block.Parts[i])
		}
	default:
		controls.PassKey(c, key)
	}
}

func (c *Canvas) step(by int) {
	if all := c.all(); len(all) > 0 {
		c.choose(all[max(0, min(slices.Index(all, c.selected)+by, len(all)-1))])
		c.bringIntoView(c.selected.row())
	}
}

// DuplicateSelected reports whether there was a block to duplicate. The window's menu
// calls it, since Fyne gives a menu's shortcut to no widget.
func (c *Canvas) DuplicateSelected() bool {
	p, selected := c.selection()
	if selected && c.drag == nil {
		c.Duplicate(p.block.ID)
	}
	return selected
}
