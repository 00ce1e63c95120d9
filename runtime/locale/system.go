package locale

import system "github.com/jeandeaual/go-locale"

// SystemLanguage is Korean on a Korean system, and otherwise English.
func SystemLanguage() Language {
	if code, err := system.GetLanguage(); err == nil && Language(code) == Korean {
		return Korean
	}
	return English
}
