package panes

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/wire"
	"playbench/widgets/widgettest"
)

const tone = "../../../runtime/sound/testdata/tone.ogg"

func previewed(b *panetest.Bench, id content.ID[content.Sound]) bool {
	return slices.ContainsFunc(b.Player.Requests, func(r wire.Request) bool { return r.Preview != nil && *r.Preview == id })
}

func TestThePickerPlaysASoundBeforeItIsChosen(t *testing.T) {
	b := panetest.New(t, content.Starter())
	b.Host(formpane.For(content.AudioPath, formpane.Options{})(b.Env), content.AudioPath)
	c := b.Env.Window.Canvas()
	test.Tap(widgettest.All[*form.Chooser](c.Content())[0])
	widgettest.Tap(t, c, "Deep Cave")
	if !previewed(b, "cave") || b.Env.Doc.Project().SoundFor(content.CueTitle) != "title" {
		t.Fatal("a click should play the sound and not yet choose it")
	}
	widgettest.Tap(t, c, "Choose")
	if p := b.Env.Doc.Project(); p.SoundFor(content.CueTitle) != "cave" || len(p.Check()) > 0 {
		t.Fatalf("the title music is %q, with problems %v", p.SoundFor(content.CueTitle), p.Check())
	}

	b.Picked = tone
	widgettest.Tap(t, c, "Deep Cave")
	widgettest.Tap(t, c, "Import…")
	if p := b.Env.Doc.Project(); p.SoundFor(content.CueTitle) != "tone" || len(p.Users("/sounds/tone")) != 1 {
		t.Fatalf("after the import the title music is %q: %v", p.SoundFor(content.CueTitle), b.Errors)
	}
	if err := b.Env.Doc.Undo(); err != nil {
		t.Fatal(err)
	}
	if p := b.Env.Doc.Project(); p.SoundFor(content.CueTitle) != "cave" || len(p.Sounds) > 0 {
		t.Error("one undo should take back the import and the choice")
	}
}

func TestANewSoundIsAProblemUntilItHasAFile(t *testing.T) {
	change := content.Starter().Change()
	path := change.Add(content.SoundsPath)
	b := panetest.New(t, change.Project())
	b.Host(NewSounds(b.Env), path)
	if len(b.Problems()) != 1 {
		t.Fatalf("problems: %v", b.Problems())
	}
	b.Picked = tone
	widgettest.Tap(t, b.Env.Window.Canvas(), "Choose file…")
	widgettest.Tap(t, b.Env.Window.Canvas(), "Play")
	if len(b.Problems()) > 0 || !previewed(b, "sound") {
		t.Errorf("problems %v, errors %v", b.Problems(), b.Errors)
	}
}
