package standalone_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/standalone"
)

func TestGamesOfOneTitleGetTheirOwnSaveNamesAndKeepThem(t *testing.T) {
	exported := func(p *content.Project, path content.Path, value any) *content.Project {
		return contenttest.Edited(p, func(c *content.Change) {
			c.Set(path, value)
			standalone.NameSaves(c, locale.Korean)
		})
	}
	one, other := exported(content.Starter(), "/hero/hp", 1), exported(content.Starter(), "/hero/hp", 2)
	if one.Game.SaveName == other.Game.SaveName {
		t.Errorf("both are kept under %q", one.Game.SaveName)
	}
	if later := exported(one, "/title", "A new title"); later.Game.SaveName != one.Game.SaveName {
		t.Errorf("%q became %q", one.Game.SaveName, later.Game.SaveName)
	}
}
