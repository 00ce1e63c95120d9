package standalone

import (
	"crypto/sha256"
	"fmt"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// NameSaves gives a project with no save name one that no other game has: its
// title, and a digest of all that it now holds. The caller saves the project,
// since the name must then stay. Copies of one template that have gone their
// own ways get different names, which a name given at creation would not do.
func NameSaves(c *content.Change, language locale.Language) {
	const longestTitle = 32
	p := c.Project()
	if p.Game.SaveName != "" {
		return
	}
	data, err := p.Encode()
	c.Fail(err)
	title, digest := []rune(content.IDFrom(p.Title.In(language), func(string) bool { return false })), sha256.Sum256(data)
	c.Set(content.GamePath.Join("saveName"), fmt.Sprintf("%s-%x", string(title[:min(len(title), longestTitle)]), digest[:5]))
}
