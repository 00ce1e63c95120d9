package controls

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// ShortcutKeys words a menu item's shortcut as this system's keyboards do. It is empty for none.
func ShortcutKeys(shortcut fyne.Shortcut) string {
	keys, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return ""
	}
	text := string(keys.Key())
	if keys.Key() == fyne.KeyReturn {
		text = "Enter"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		text = "Shift+" + text
	}
	if keys.Mod()&fyne.KeyModifierShortcutDefault == 0 {
		return text
	}
	if runtime.GOOS == "darwin" {
		return "⌘" + text
	}
	return "Ctrl+" + text
}

// ShortcutModifier names the key that shortcuts are typed with on this system.
func ShortcutModifier() string {
	if runtime.GOOS == "darwin" {
		return "⌘"
	}
	return "Ctrl"
}

// OwnKeys rewords a text that names Ctrl for this system's keyboards. Ctrl+Space stays, since a Mac has a use for ⌘Space.
func OwnKeys(text string) string {
	return strings.NewReplacer("Ctrl+Space", "Ctrl+Space", "Ctrl", ShortcutModifier()).Replace(text)
}

// CanvasOf is nil until an object has first been painted, although it takes clicks before then.
func CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// Focus gives the keyboard to target, which is owner or a part of it, if owner has a canvas.
func Focus(owner fyne.CanvasObject, target fyne.Focusable) {
	if c := CanvasOf(owner); c != nil {
		c.Focus(target)
	}
}

// HasFocus reports whether target, which is owner or a part of it, has the keyboard.
func HasFocus(owner fyne.CanvasObject, target fyne.Focusable) bool {
	c := CanvasOf(owner)
	return c != nil && c.Focused() == target
}

// PassKey hands a key that a widget has no use for to its window.
func PassKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := CanvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// PassShortcut hands a shortcut that a widget has no use for to its window.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) {
	if c, ok := CanvasOf(from).(fyne.Shortcutable); ok {
		c.TypedShortcut(shortcut)
	}
}

// Held reports whether any of some modifier keys is down.
func Held(keys fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(interface{ CurrentKeyModifiers() fyne.KeyModifier })
	return ok && driver.CurrentKeyModifiers()&keys != 0
}

// Shortcut is a key with Ctrl, or with Command on macOS, and with any further modifiers.
func Shortcut(key fyne.KeyName, further fyne.KeyModifier) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | further}
}
