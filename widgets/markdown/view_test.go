package markdown_test

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/markdown"
	"playbench/widgets/widgettest"
)

// reader has a page in a window of 400×400.
type reader struct {
	*markdown.View
	page     markdown.Page
	canvas   fyne.Canvas
	followed []string
}

func read(t *testing.T, source string) *reader {
	test.NewTempApp(t).Settings().SetTheme(controls.NewTheme(controls.LightShade))
	r := &reader{View: markdown.NewView()}
	window := test.NewTempWindow(t, r.View)
	window.SetPadded(false)
	window.Resize(fyne.NewSquareSize(400))
	r.canvas, r.page = window.Canvas(), markdown.Page{
		Blocks: markdown.Parse([]byte(source)),
		Leads:  func(link string) bool { return link != "gone.md" },
		Follow: func(link string) { r.followed = append(r.followed, link) },
		Picture: func(source string) image.Image {
			if source == "gone.png" {
				return nil
			}
			return image.NewRGBA(image.Rect(0, 0, 1000, 500))
		},
	}
	r.SetPage(r.page, 0)
	return r
}

func TestATablesCellsLineUpAndWrapInsideTheView(t *testing.T) {
	sentence, word := strings.Repeat("many words ", 12), strings.Repeat("가", 60)
	r := read(t, "| Key | Does |\n|---|---|\n| `a\\|b` | "+sentence+"|\n| Esc | "+word+" |\n")
	left := map[string]float32{}
	widgettest.Visit(r.View, func(o fyne.CanvasObject, at fyne.Position) {
		if text, ok := o.(*canvas.Text); ok {
			left[string([]rune(text.Text)[:3])] = at.X
			if right := at.X + text.MinSize().Width; right > 400 {
				t.Errorf("%q ends at %v", text.Text, right)
			}
		}
	})
	if left["Key"] != left["Esc"] || left["Doe"] != left["man"] || left["Doe"] != left["가가가"] || left["Doe"] <= left["a|b"] {
		t.Errorf("the cells begin at %v", left)
	}
	if shown := widgettest.Text(r.View); strings.Count(shown, "many") != 12 || strings.Count(shown, "가") != 60 {
		t.Errorf("words are lost in %q", shown)
	}
}

func TestOnlyALinkThatLeadsSomewhereCanBeClicked(t *testing.T) {
	r := read(t, "1. See [**maps**](maps.md#art), not [this](gone.md).\n2. Then\n   - deeper")
	for _, words := range []string{"See", "maps", "this"} {
		widgettest.Tap(t, r.canvas, words)
	}
	if !slices.Equal(r.followed, []string{"maps.md#art"}) {
		t.Errorf("it followed %v", r.followed)
	}
	if shown := widgettest.Text(r.View); shown != "1. See maps , not this . 2. Then • deeper" {
		t.Errorf("it shows %q", shown)
	}
}

func TestAPictureShrinksToFitAndAMissingOneIsDescribed(t *testing.T) {
	r := read(t, "![Wide](wide.png)\n\n![A lost map](gone.png)")
	size := widgettest.All[*canvas.Image](r.View)[0].Size()
	if size.Width > 400 || size.Width != 2*size.Height || widgettest.Text(r.View) != "A lost map" {
		t.Errorf("a picture of %v, and %q", size, widgettest.Text(r.View))
	}
}

func TestCodeIsCopiedAsItWasWritten(t *testing.T) {
	code := "if (near) {\n  shoot(3); // " + strings.Repeat("long ", 20) + "\n}"
	r := read(t, "```js\n"+code+"\n```")
	test.Tap(widgettest.All[*widget.Button](r.View)[0])
	if copied := fyne.CurrentApp().Clipboard().Content(); copied != code {
		t.Errorf("it copied %q", copied)
	}
}

func TestAPageOpensAtABlockOrAtAMarkedWordFarBelowIt(t *testing.T) {
	filler := strings.Repeat("Filler.\n\n", 30)
	r := read(t, "# Top\n\n"+filler+"## Middle\n\n"+filler+"Needle\n\n"+filler)
	sees := func(words string) bool { return strings.Contains(widgettest.Text(r.View), words) }
	r.SetPage(r.page, 31)
	if !sees("Middle") || sees("Top") || sees("Needle") {
		t.Errorf("at its heading: %s", widgettest.Text(r.View))
	}
	r.page.Marked = regexp.MustCompile("Needle")
	r.SetPage(r.page, 31)
	if !sees("Needle") {
		t.Errorf("at the word: %s", widgettest.Text(r.View))
	}
	for range 10 {
		r.Scroll(fyne.KeyPageUp)
	}
	if !sees("Top") || r.Offset() != 0 {
		t.Errorf("Page Up ends at %v", r.Offset())
	}
}
