package importer

import (
	"bytes"

	"github.com/go-text/typesetting/font"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// FontExtensions lists how the names of font files end.
func FontExtensions() []string { return []string{".otf", ".ttf"} }

func readFont(j *job) error {
	if len(j.data) > content.MaxFontBytes {
		return locale.M("theme.font.too-large", locale.Int("Limit", content.MaxFontBytes>>20))
	}
	if _, err := font.ParseTTF(bytes.NewReader(j.data)); err != nil {
		return locale.M("theme.font.unreadable")
	}
	j.change.SetFont(j.name(), content.File(j.data))
	j.Place, j.Summary = content.ThemePath, locale.M("theme.font.imported", locale.String("Name", j.name()))
	return nil
}
