package cli

import (
	"io"
	"path/filepath"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func TestTheSaveNameIsAddedToTheProjectAsItIsAfterTheExport(t *testing.T) {
	file, savedMeanwhile := filepath.Join(t.TempDir(), "game"+content.Extension), *content.Starter()
	savedMeanwhile.Hero.Gold = 77
	if _, err := disk.WriteProject(file, &savedMeanwhile); err != nil {
		t.Fatal(err)
	}
	e := &Env{Tr: locale.New(locale.English), ErrOut: io.Discard}
	e.keepSaveName(t.Context(), file, "first")
	e.keepSaveName(t.Context(), file, "second")
	p, _, err := disk.ReadProject(file)
	if err != nil {
		t.Fatal(err)
	}
	if p.Hero.Gold != 77 || p.Game.SaveName != "first" {
		t.Errorf("got %d gold and the save name %q", p.Hero.Gold, p.Game.SaveName)
	}
}
