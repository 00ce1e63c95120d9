package importing_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

func TestBulletMLIsImportedAtThePickedRankInOneUndoStep(t *testing.T) {
	const text = `<bulletml><action label="top"><fire><speed>$rank</speed><bullet/></fire><wait>9</wait></action></bulletml>`
	bench := panetest.New(t, content.Starter())
	screen, doc := bench.Env.Window.Canvas(), bench.Env.Doc

	importing.File(bench.Env, filepath.Join(contenttest.Folder(t, map[string]string{"rain.xml": text}), "rain.xml"))
	widgettest.All[*widget.Slider](widgettest.Front(screen))[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	if shown := widgettest.Text(widgettest.Front(screen)); !strings.Contains(shown, "Rank 0.55") {
		t.Errorf("the dialog says %s", shown)
	}
	screen.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	speed, _ := content.Get[content.Scalable](doc.Project(), "/bosses/rain/phases/phase/skills/top/actions/0/projectile/speed")
	if speed.Value.String() != "3.3" {
		t.Fatalf("got a speed of %v, and %v", speed, bench.Errors)
	}
	if err := doc.Undo(); err != nil {
		t.Fatal(err)
	}
	if doc.Project().Bosses.Find("rain") != nil {
		t.Error("the boss is still there")
	}
}
