package window

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"playbench/docs"
	"playbench/runtime/content"
	"playbench/widgets/markdown"
	"playbench/widgets/widgettest"
)

// manualShows is the words in view on the manual's page, or empty if it is closed.
func (a *author) manualShows() string {
	for _, window := range a.app.Driver().AllWindows() {
		for _, view := range widgettest.All[*markdown.View](window.Content()) {
			return widgettest.Text(view)
		}
	}
	return ""
}

func TestEveryPaneHasItsPlaceInTheManual(t *testing.T) {
	a := newAuthor(t)
	for _, place := range a.bench.Places() {
		a.bench.Reveal(place)
		name, anchor, _ := strings.Cut(a.bench.HelpTopic(), "#")
		source, err := fs.ReadFile(docs.Files, name)
		isNamed := func(b markdown.Block) bool { return anchor == "" || b.Kind == markdown.Heading && b.Anchor() == anchor }
		if err != nil || !slices.ContainsFunc(markdown.Parse(source), isNamed) {
			t.Errorf("%q is explained at %q, which is not there", place, a.bench.HelpTopic())
		}
	}
}

func TestF1ExplainsThePaneInViewEvenWhileTheGameHasTheKeyboard(t *testing.T) {
	a := newAuthor(t)
	for place, heading := range map[content.Path]string{
		"/troops": "Make a troop", "/robots/block-hunter": "Robots in blocks", "/robots/ace": "Robots in JavaScript",
	} {
		a.bench.Reveal(place)
		a.window.Canvas().Focus(a.bench.Viewport())
		if a.ExplainPane(); !strings.HasPrefix(a.manualShows(), heading) {
			t.Errorf("at %s the manual shows: %s", place, a.manualShows())
		}
	}
	a.closeManual()
	a.choose("Tutorials", "Make a boss fight")
	if !strings.HasPrefix(a.manualShows(), "Your first boss fight") {
		t.Errorf("the tutorial is: %s", a.manualShows())
	}
}
