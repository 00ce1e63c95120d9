package controls_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"golang.org/x/text/unicode/norm"

	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

func TestAMacsLooseHangulIsShownInSyllablesAndStillOpens(t *testing.T) {
	test.NewTempApp(t)
	window := test.NewTempWindow(t, &fyne.Container{})
	window.Resize(fyne.NewSize(800, 600))
	path := filepath.Join(t.TempDir(), norm.NFD.String("과제/게임.json"))
	if err := os.Mkdir(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	var picked string
	request := controls.PathRequest{Folder: filepath.Dir(path), Name: "게임.json", Words: controls.PickerWords{Accept: "Open"}}
	controls.PickPath(window, request, func(p string) { picked = p })
	shown := widgettest.Text(window.Canvas().Overlays().Top())
	if !strings.Contains(shown, "과제") || !norm.NFC.IsNormalString(shown) {
		t.Errorf("it shows %q", shown)
	}
	if widgettest.Tap(t, window.Canvas(), "Open"); picked != path {
		t.Errorf("it picked %q", picked)
	}
}
