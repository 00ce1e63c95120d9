package window

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

func TestTheFirstLaunchOffersEachKindOfGameReadyToPlay(t *testing.T) {
	for card, kind := range map[string]mode.Name{
		"Make an RPG": rpgmode.Name, "Make a boss fight": bossmode.Name, "Program a robot": arenamode.Name,
	} {
		a := launch(t, test.NewTempApp(t), Config{})
		a.see("Night of the Horde")
		a.tap(card)
		project := a.doc.Project()
		if playing := a.bench.Env().Play.Setup().Mode; playing != kind || a.bench.Kind() != kind || len(project.Check()) > 0 {
			t.Errorf("%s plays %s, with the problems %v", card, playing, project.Check())
		}
		if kind == bossmode.Name && len(project.Bosses) != 1 || kind == arenamode.Name && len(project.Matches) != 1 {
			t.Errorf("%s has nothing to play", card)
		}
	}
}

func TestALaunchResumesTheLastProjectUnlessItIsToldOtherwiseOrThatIsGone(t *testing.T) {
	first := newAuthor(t)
	first.choose("Boss")
	first.choose("Save")
	path := first.answer("mine") + content.Extension
	first.stop()
	if a := launch(t, first.app, Config{}); a.file.Path() != path || a.bench.Kind() != bossmode.Name || a.asking() {
		t.Errorf("it opened %q on %s", a.file.Path(), a.bench.Kind())
	}
	if a := launch(t, first.app, Config{Mode: arenamode.Name}); a.file.Path() != "" || a.asking() {
		t.Errorf("--play opened %q", a.file.Path())
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	launch(t, first.app, Config{}).see("Start a new project")
}

func TestTheWindowSuitsTheScreen(t *testing.T) {
	size := fyne.NewSize
	for _, example := range []struct{ screen, last, want fyne.Size }{
		{size(1280, 720), size(0, 0), size(1276, 690)},
		{size(2560, 1400), size(0, 0), size(2176, 1190)},
		{size(2560, 1400), size(1300, 800), size(1300, 800)},
		{size(1366, 728), size(2176, 1190), size(1362, 698)},
	} {
		if got := sizeOn(example.screen, example.last); got != example.want {
			t.Errorf("on %v after %v: got %v, want %v", example.screen, example.last, got, example.want)
		}
	}
}
