package panes

import (
	"path/filepath"
	"testing"

	"playbench/assets/fonts"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

func TestAFontIsChosenImportedAndUndone(t *testing.T) {
	b := panetest.New(t, content.Starter())
	b.Host(NewTheme(b.Env), content.ThemePath)
	c, theme := b.Env.Window.Canvas(), func() content.Theme { return b.Env.Doc.Project().Theme }
	widgettest.Tap(t, c, "D2Coding")
	if theme().Font != content.File(fonts.Monospace()) {
		t.Fatalf("the font is %q: %v", theme().FontName, b.Errors)
	}

	folder := contenttest.Folder(t, map[string]string{"Heavy.otf": string(fonts.Bold()), "torn.ttf": string(fonts.Bold()[:99])})
	for _, name := range []string{"Heavy.otf", "torn.ttf"} {
		b.Picked = filepath.Join(folder, name)
		widgettest.Tap(t, c, "Choose file…")
	}
	if theme().FontName != "Heavy" || theme().Font != content.File(fonts.Bold()) || len(b.Errors) != 1 {
		t.Fatalf("the font is %q: %v", theme().FontName, b.Errors)
	}

	widgettest.Tap(t, c, "Pretendard")
	if theme().Font != "" {
		t.Error("the project still holds a font")
	}
	if err := b.Env.Doc.Undo(); err != nil || theme().FontName != "Heavy" {
		t.Errorf("after an undo the font is %q: %v", theme().FontName, err)
	}
}
