package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/locale"
)

// The keys that the preferences are stored under.
const (
	keyLanguage = "language"
	keyShade    = "theme"
	keyScale    = "scale"
	keyRecent   = "recent"
	keyKind     = "kind"
	keyWidth    = "windowWidth"
	keyHeight   = "windowHeight"
)

const recentFiles = 10

// preferences is what the editor remembers between launches.
type preferences struct{ fyne.Preferences }

// language is the one chosen, or else the system's.
func (p preferences) language() locale.Language {
	if chosen := locale.Language(p.String(keyLanguage)); slices.Contains(locale.Languages(), chosen) {
		return chosen
	}
	return locale.SystemLanguage()
}

func (p preferences) recent() []string { return p.StringList(keyRecent) }

func (p preferences) addRecent(path string) {
	others := slices.DeleteFunc(slices.Clone(p.recent()), func(other string) bool { return other == path })
	p.SetStringList(keyRecent, append([]string{path}, others[:min(len(others), recentFiles-1)]...))
}
