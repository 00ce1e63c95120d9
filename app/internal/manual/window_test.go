package manual

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

type reader struct {
	*Window
	t *testing.T
}

func read(t *testing.T, language locale.Language, student bool, topic string) reader {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(controls.NewTheme(controls.LightShade))
	w, err := Open(app, locale.New(language), student)
	if err != nil {
		t.Fatal(err)
	}
	w.Show(topic)
	return reader{w, t}
}

func (r reader) tap(words string) { r.t.Helper(); widgettest.Tap(r.t, r.window.Canvas(), words) }

func (r reader) find(words string) { test.Type(r.window.Canvas().Focused(), words) }

// atTop wants the page in view to begin with some words.
func (r reader) atTop(words string) {
	r.t.Helper()
	if shown := widgettest.Text(r.view); !strings.HasPrefix(shown, words) {
		r.t.Fatalf("want %q at the top of: %s", words, shown)
	}
}

func TestAReaderFollowsLinksAndTheListAndGoesBack(t *testing.T) {
	r := read(t, locale.English, false, Contents)
	r.tap("Your first RPG")
	r.atTop("Your first RPG")
	if len(widgettest.All[*canvas.Image](r.view)) == 0 {
		t.Error("no picture is in view")
	}
	r.tap("Go further")
	left := widgettest.Text(r.view)
	r.tap("Paint houses")
	r.atTop("Paint art")
	r.tap("Back")
	r.atTop(left)
}

func TestASearchLeadsToItsWordsAndClearingItGoesBack(t *testing.T) {
	r := read(t, locale.English, false, "sound.md")
	r.find("POISON sleep")
	r.atTop("Parties and battles › Add poison")
	r.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	r.atTop("Sound")
	r.find("weak (point")
	r.atTop("Nothing in the manual")
	r.search.SetText("weak point")
	r.tap("Bosses and heroes › Add parts")
	r.atTop("Add parts and weak points")
}

func TestAKoreanReaderGetsEveryPageThatIsTranslatedAtTheSameHeading(t *testing.T) {
	r := read(t, locale.Korean, false, "arena.md#set-an-exam")
	r.atTop("시험 내기")
	r.find("명렬표")
	r.atTop("채점과 토너먼트 › 명렬표 준비하기")
	r.Show("maps.md")
	r.atTop("Maps")
	if r.english.Text == "" {
		t.Error("nothing says that the page is in English")
	}
}

func TestAStudentsManualHasNothingOnSettingOrCheckingExams(t *testing.T) {
	r := read(t, locale.English, true, "teaching.md")
	r.atTop("For students")
	for _, secret := range []string{"Champion", "Classroom", "JPlag"} {
		r.search.SetText(secret)
		r.atTop("Nothing in the manual")
	}
	r.Show("blocks.md")
	r.atTop("Robots in blocks")
}
