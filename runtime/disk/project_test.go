package disk

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"playbench/runtime/content"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func savedStarter(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "game"+content.Extension)
	_, err := WriteProject(path, content.Starter())
	must(t, err)
	return path
}

func addGold(ctx context.Context, path string) error {
	return EditProject(ctx, path, func(c *content.Change) error {
		c.Set("/hero/gold", c.Project().Hero.Gold+1)
		return nil
	})
}

func folderOf(t *testing.T, path string) (held string) {
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name())) // A folder counts by its name.
		held += entry.Name() + "\n" + string(data)
	}
	return held
}

func TestWritersAtOnceKeepEveryEditAndLeaveNoLitter(t *testing.T) {
	const writers = 12
	path := savedStarter(t)
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			if err := addGold(t.Context(), path); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	p, _, err := ReadProject(path)
	must(t, err)
	if want := content.Starter().Hero.Gold + writers; p.Hero.Gold != want {
		t.Errorf("the hero has %d gold, want %d", p.Hero.Gold, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 2 {
		t.Errorf("the folder holds %v, want the project and its backup", entries)
	}
}

func TestAWriterThatCannotWaitSaysSo(t *testing.T) {
	path := savedStarter(t)
	must(t, Locked(t.Context(), filepath.Dir(path), func() error {
		ctx, cancel := context.WithTimeout(t.Context(), 3*lockRetry)
		defer cancel()
		if err := addGold(ctx, path); err == nil || !strings.Contains(err.Error(), "another Playbench") {
			t.Errorf("got %v", err)
		}
		return nil
	}))
}

func TestTheLockInTheCacheAdmitsOneAtATime(t *testing.T) {
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	first, err := lockInCache(t.Context(), "games")
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 3*lockRetry)
	defer cancel()
	if _, err := lockInCache(ctx, "Games"); err == nil {
		t.Error("two hold the lock")
	}
	must(t, first.Unlock())
}

func TestAFailedSaveLeavesTheProjectAndItsBackup(t *testing.T) {
	for _, suffix := range []string{"", BackupSuffix} {
		path := savedStarter(t)
		must(t, addGold(t.Context(), path))
		must(t, os.Chmod(path+suffix, 0o444))
		before := folderOf(t, path)
		if err := addGold(t.Context(), path); err == nil || folderOf(t, path) != before {
			t.Errorf("with %s read-only: got %v, or the folder changed", path+suffix, err)
		}
	}
}

func TestAProjectReplacesOnlyAProject(t *testing.T) {
	for held, replaced := range map[string]bool{
		"": true, `{"format": 99, "cut sh`: true, `{"title": "A", "format": 1}`: true,
		`{"width": 3, "layers": []}`: false, "notes": false,
	} {
		path := filepath.Join(t.TempDir(), "game"+content.Extension)
		must(t, Write(path, []byte(held)))
		if _, err := WriteProject(path, content.Starter()); (err == nil) != replaced {
			t.Errorf("over %q: got %v", held, err)
		}
	}
}

func TestAHandOutReplacesOnlyAHandOut(t *testing.T) {
	given := *content.Starter()
	given.Game, given.Matches = content.Game{Arena: true}, nil
	given.Exams = content.List[content.Exam]{{Starter: "my-robot"}}
	path := savedStarter(t)
	before := folderOf(t, path)
	if _, err := WriteProject(path, &given); err == nil || folderOf(t, path) != before {
		t.Errorf("over a project: got %v", err)
	}
	must(t, os.Remove(path))
	for seed := range 2 {
		given.Exams[0].Seed = seed
		_, err := WriteProject(path, &given)
		must(t, err)
	}
}
