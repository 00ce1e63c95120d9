package controls

import (
	"runtime"

	"fyne.io/fyne/v2"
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
	if runtime.GOOS == "darwin" {
		return "⌘" + text
	}
	return "Ctrl+" + text
}
