// Package program holds what both programs know of themselves and of the system.
package program

import (
	system "github.com/jeandeaual/go-locale"

	"playbench/runtime/locale"
)

// Version is the release. FyneApp.toml has the same.
const Version = "0.1.0"

// SystemLanguage is Korean on a Korean system, and otherwise English.
func SystemLanguage() locale.Language {
	if code, err := system.GetLanguage(); err == nil && locale.Language(code) == locale.Korean {
		return locale.Korean
	}
	return locale.English
}
