package standalone

import (
	"regexp"
	"strings"
	"unicode"
)

// reservedName matches what Windows takes for a device, and the names of an export's other files.
var reservedName = regexp.MustCompile(`(?i)^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|licenses\.txt|index\.html)$`)

// fileName keeps a title readable as a file name on every system: a sign that
// one forbids becomes its full-width twin, so / becomes ／.
func fileName(title string) string {
	const longest, toFullWidth = 60, '！' - '!'
	runes := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`"*/:<>?\|`, r) {
			return r + toFullWidth
		}
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, title))
	name := strings.Trim(string(runes[:min(len(runes), longest)]), " .")
	if name == "" || reservedName.MatchString(name) {
		name = strings.TrimSpace("game " + name)
	}
	return name
}
