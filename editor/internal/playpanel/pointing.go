package playpanel

import (
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// followPointing lets the author edit by pointing at a viewport.
func (p *Panel) followPointing(view *viewport.Viewport) {
	p.play.SetModifier(false) // An earlier viewport will not report its release.
	view.Pointing, view.OnPick = p.play.Pointing, p.play.Pick
	view.OnModifier = func(held bool) {
		p.play.SetModifier(held)
		p.refreshCaption()
	}
}

// open shows some content in its pane, and leaves the keyboard with the game if that has it.
func (p *Panel) open(path content.Path) {
	if p.place == Filling {
		p.togglePlace(Filling)
	}
	focused := p.view.Focused()
	p.env.Reveal(path)
	if focused {
		p.view.Focus()
	}
}

// drag joins the undo step of the drag under way. The press that began it has ended the step before.
func (p *Panel) drag(drag wire.Drag) {
	set := func(c *content.Change) {
		if _, exists := c.Project().At(drag.Path); exists { // An undo may have taken it away meanwhile.
			c.Set(drag.Path, drag.Value)
		}
	}
	p.env.Report(p.env.Doc.DoMerged("handle", pane.FieldEdit(drag.Label), set))
}

// withPointingHint adds to a caption how to edit by pointing.
func (p *Panel) withPointingHint(caption locale.ID) string {
	hint := p.env.Tr.T("play.hint.modifier", locale.String("Key", controls.ShortcutModifier()))
	if p.play.Pointing() {
		hint = p.env.Tr.T("play.hint.pointing")
	}
	return hint + "  ·  " + p.env.Tr.T(caption)
}
