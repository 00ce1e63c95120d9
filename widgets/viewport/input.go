package viewport

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

// FocusGained lights the border.
func (v *Viewport) FocusGained() { v.setFocused(true) }

// FocusLost releases what is held, since its release will go elsewhere.
func (v *Viewport) FocusLost() {
	v.releaseAll()
	v.setFocused(false)
}

func (v *Viewport) setFocused(focused bool) {
	if focused == v.focused {
		return
	}
	v.focused = focused
	if focused {
		v.resumeInputMethod = suspendInputMethod()
	} else {
		v.resumeInputMethod()
	}
	v.Refresh()
	v.OnFocus(focused)
}

// KeyDown reports a key, unless it is part of a shortcut: Ctrl+S is not an S.
func (v *Viewport) KeyDown(event *fyne.KeyEvent) {
	v.pollModifier()
	key := position(event)
	// The driver is asked, because the release of a Ctrl that opened a dialog goes to the dialog.
	if slices.Contains(v.keys, key) || controls.Held(^fyne.KeyModifierShift) {
		return
	}
	v.keys = append(v.keys, key)
	v.OnKey(key, true)
}

// KeyUp reports the release of a key that KeyDown reported.
func (v *Viewport) KeyUp(event *fyne.KeyEvent) {
	v.pollModifier()
	v.release(position(event))
}

func (v *Viewport) release(key fyne.KeyName) {
	i := slices.Index(v.keys, key)
	if i < 0 {
		return
	}
	v.keys = slices.Delete(v.keys, i, i+1)
	v.OnKey(key, false)
}

// position names a key for its place. Fyne names a letter key for what the
// layout puts there, and not at all if that is not a Latin letter.
func position(event *fyne.KeyEvent) fyne.KeyName {
	if key, ok := keyAt(runtime.GOOS, event.Physical.ScanCode); ok && len(event.Name) <= 1 {
		return key
	}
	return event.Name
}

// TypedKey does nothing: KeyDown has reported the key.
func (*Viewport) TypedKey(*fyne.KeyEvent) {}

// TypedRune does nothing: letters depend on the layout.
func (*Viewport) TypedRune(rune) {}

// MouseDown takes the keyboard and reports the button.
func (v *Viewport) MouseDown(event *desktop.MouseEvent) {
	onlyFocuses := !v.focused && v.OnlyFocuses != nil && v.OnlyFocuses()
	v.Focus()
	v.point(event.Position, true)
	// In a mouse event, Fyne reports Command as Control.
	v.setModifier(event.Modifier&fyne.KeyModifierControl != 0)
	if !v.Pointing() {
		v.setButton(event.Button, !onlyFocuses)
	} else if event.Button == desktop.MouseButtonPrimary {
		v.setPicking(true)
	}
}

// MouseUp reports the button.
func (v *Viewport) MouseUp(event *desktop.MouseEvent) {
	v.setButton(event.Button, false)
	if event.Button == desktop.MouseButtonPrimary {
		v.setPicking(false)
	}
}

// MouseIn reports the pointer.
func (v *Viewport) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved reports the pointer, and the end of a pick whose release went elsewhere.
func (v *Viewport) MouseMoved(event *desktop.MouseEvent) {
	if event.Button&desktop.MouseButtonPrimary == 0 {
		v.setPicking(false)
	}
	v.point(event.Position, true)
	v.pollModifier()
}

// Cursor shows that a click would pick.
func (v *Viewport) Cursor() desktop.Cursor {
	if v.Pointing() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// setPicking is apart from setButton because a pick outlasts the keyboard, which what it opens may take.
func (v *Viewport) setPicking(down bool) {
	controls.Change(&v.picking, down, func() { v.OnPick(down) })
}

// pollModifier asks the driver, since keys come only to the widget that has the keyboard.
// The modifier counts only with the pointer on the picture, so that a shortcut elsewhere changes nothing.
func (v *Viewport) pollModifier() {
	v.setModifier(v.hovered && controls.Held(fyne.KeyModifierShortcutDefault))
}

func (v *Viewport) setModifier(held bool) {
	controls.Change(&v.modifier, held, func() { v.OnModifier(held) })
}

// MouseOut reports that the pointer has left. Fyne follows only a drag with the
// primary button outside, so the secondary is released.
func (v *Viewport) MouseOut() {
	v.setButton(desktop.MouseButtonSecondary, false)
	v.point(v.pointer, false)
	v.pollModifier()
}

// Dragged reports the pointer while a button is down.
func (v *Viewport) Dragged(event *fyne.DragEvent) { v.point(event.Position, true) }

// DragEnd releases the button, also outside the viewport.
func (v *Viewport) DragEnd() {
	v.setButton(desktop.MouseButtonPrimary, false)
	v.setPicking(false)
}

// releaseIfCovered lets go of what is held if a dialog or a menu has taken the
// keyboard, which Fyne does without a call to FocusLost.
func (v *Viewport) releaseIfCovered() {
	if len(v.keys) == 0 {
		return
	}
	if c := controls.CanvasOf(v); c != nil && c.Focused() != v {
		v.releaseAll()
	}
}

func (v *Viewport) releaseAll() {
	for len(v.keys) > 0 {
		v.release(v.keys[0])
	}
	v.setButton(desktop.MouseButtonPrimary, false)
	v.setButton(desktop.MouseButtonSecondary, false)
	v.setButton(desktop.MouseButtonTertiary, false)
}

func (v *Viewport) setButton(button desktop.MouseButton, down bool) {
	if (v.buttons&button != 0) == down {
		return
	}
	v.buttons ^= button
	v.OnButton(button, down)
}

func (v *Viewport) point(at fyne.Position, over bool) {
	v.pointer, v.hovered = at, over
	size := v.raster.Size()
	if size.IsZero() {
		return
	}
	at = at.Subtract(v.raster.Position())
	x, y := at.X/size.Width, at.Y/size.Height
	v.OnPointer(x, y, over && x >= 0 && x < 1 && y >= 0 && y < 1)
}
