//go:build !js

package disk_test

import (
	"errors"
	"io/fs"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func game(title, saveName string) disk.Store {
	return disk.StoreFor(&content.Project{Title: locale.Plain(title), Game: content.Game{SaveName: saveName}})
}

func TestAGameFindsItsOwnDataAgainAndNoOtherGames(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	if err := game("용사/../Quest", "").Write("save-1.json", []byte("one")); err != nil {
		t.Fatal(err)
	}
	if data, err := game("A new title", "용사/../Quest").Read("save-1.json"); string(data) != "one" {
		t.Errorf("under the old title as its save name: got %q, %v", data, err)
	}
	if _, err := game("Quest", "").Read("save-1.json"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("another game: got %v, want nothing there", err)
	}
}
