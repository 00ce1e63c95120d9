//go:build full

package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/examples"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// scene is one visit to the editor, which takes some of the manual's pictures.
type scene struct {
	name string
	// project writes the file that the editor opens, and returns its path.
	project func(t *testing.T, home string, language locale.Language) string
	// translated is set if a Korean page shows its pictures.
	translated bool
	play       func(*stage)
}

func example(id examples.ID) func(*testing.T, string, locale.Language) string {
	return func(t *testing.T, home string, _ locale.Language) string { return saveExample(t, home, id) }
}

var scenes = []scene{
	{"tutorial-rpg", example(examples.Empty), true, (*stage).followRPGTutorial},
	{"tutorial-boss", example(examples.Empty), true, (*stage).followBossTutorial},
	{"tutorial-arena", example(examples.Empty), true, (*stage).followArenaTutorial},
	{"editor", example(examples.Starter), true, (*stage).showEditor},
	{"balance", example(examples.Starter), false, (*stage).showBalancing},
	{"party", example("party"), false, (*stage).showParty},
	{"colossus", example("colossus"), false, (*stage).showColossus},
	{"student", handOut, true, (*stage).showStudent},
	{"teacher", classWithHandIns, true, (*stage).showTeacher},
}

const sceneEnded = "the scene has ended"

func init() {
	for _, s := range scenes {
		slowTrials["manual-"+s.name] = func(p *probe) {
			s.play(&stage{&tour{probe: p, window: xdotool("search", "--onlyvisible", "--name", "Playbench$")}})
			fmt.Println(sceneEnded)
		}
	}
}

// The pictures go to the folder that make screenshots names. Without one, this only holds that the steps work.
func TestTheManualsScenesPlay(t *testing.T) {
	for _, s := range scenes {
		for _, language := range locale.Languages() {
			if language != locale.English && !s.translated {
				continue
			}
			t.Run(s.name+"."+string(language), func(t *testing.T) {
				home := t.TempDir()
				choose(t, home, string(language), "dark", 1)
				editor := editorOn(t, home, "manual-"+s.name, s.project(t, home, language))
				editor.Env = append(editor.Env, "MANUAL_PICTURES="+cmp.Or(os.Getenv("MANUAL_PICTURES"), home))
				succeed(t, editor, sceneEnded)
			})
		}
	}
}

// choose writes the preferences that an editor in a home folder starts with.
func choose(t *testing.T, home, language, theme string, scale float64) {
	t.Helper()
	folder := filepath.Join(home, "fyne", id)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	chosen := fmt.Appendf(nil, `{"language": %q, "theme": %q, "scale": "%g"}`, language, theme, scale)
	if err := disk.Write(filepath.Join(folder, "preferences.json"), chosen); err != nil {
		t.Fatal(err)
	}
}

// stage works the editor by the catalogue's words, so that a scene plays in either language.
type stage struct{ *tour }

func (s *stage) word(id locale.ID, args ...locale.Arg) string { return s.Env().Tr.T(id, args...) }

// either is the text for the window's language.
func (s *stage) either(english, korean string) string {
	return s.Env().Tr.Text(locale.Both(english, korean))
}

func (s *stage) push(labels ...locale.ID) {
	for _, label := range labels {
		s.click(s.word(label))
	}
}

// pushIn is push for a label that is in several parts of the window.
func (s *stage) pushIn(part fyne.CanvasObject, label locale.ID) {
	s.clickAt(string(label), func() (fyne.Position, bool) { return s.firstText(part, s.word(label)) })
}

// firstText finds the uppermost text that is just some words.
func (s *stage) firstText(part fyne.CanvasObject, words string) (first fyne.Position, found bool) {
	for _, text := range widgettest.All[*canvas.Text](part) {
		if text.Text != words {
			continue
		}
		if at := within(text, fyne.NewPos(text.MinSize().Width/2, text.Size().Height/2)); !found || at.Y < first.Y {
			first, found = at, true
		}
	}
	return first, found
}

// pushField clicks the field on the right of a label in the pane.
func (s *stage) pushField(label locale.ID) {
	s.clickAt("the field of "+string(label), func() (fyne.Position, bool) {
		var last fyne.Position
		for _, text := range widgettest.All[*canvas.Text](s.Pane()) {
			if text.Text == s.word(label) {
				last = within(text, fyne.NewPos(text.MinSize().Width, 10))
			}
		}
		for _, field := range widgettest.All[fyne.Widget](s.Pane()) {
			_, takesKeys := field.(fyne.Focusable)
			corner := within(field, fyne.Position{})
			if takesKeys && corner.X > last.X && corner.Y < last.Y && last.Y < corner.Y+field.Size().Height {
				return corner.AddXY(20, 12), true
			}
		}
		return fyne.Position{}, false
	})
}

// write types over the text that has the keyboard. It does not use real keys, which would need an input method for Hangul.
func (s *stage) write(text string) {
	s.do(func() {
		focused := s.canvas().Focused()
		if field, ok := focused.(fyne.Shortcutable); ok {
			field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
		for _, letter := range text {
			focused.TypedRune(letter)
		}
	})
}

func (s *stage) enter(text string) {
	s.write(text)
	xdotool("key", "Return", "sleep", "0.5")
}

func (s *stage) pushIcon(name string) {
	s.clickAt(name, func() (fyne.Position, bool) {
		for _, b := range widgettest.All[*controls.IconButton](widgettest.Front(s.canvas())) {
			if strings.HasPrefix(b.Name, name) {
				return within(b, fyne.NewPos(10, 10)), true
			}
		}
		return fyne.Position{}, false
	})
}

// drag moves the real mouse with its button down, between the places that locate gives on the UI thread.
func (s *stage) drag(locate func() (from, to fyne.Position)) {
	var from, to fyne.Position
	s.do(func() { from, to = locate() })
	move := func(at fyne.Position) []string {
		return []string{"mousemove", "--window", s.window, fmt.Sprintf("%.0f", at.X), fmt.Sprintf("%.0f", at.Y), "sleep", "0.25"}
	}
	xdotool(slices.Concat(move(from), []string{"mousedown", "1"}, move(from.AddXY(0, 6)), move(to.AddXY(0, -3)), move(to),
		[]string{"mouseup", "1", "sleep", "0.4"})...)
}

// picture saves the smallest part of the window that holds some objects, or with none all of it, in a palette of 255 colours.
func (s *stage) picture(name string, parts ...fyne.CanvasObject) {
	xdotool("mousemove", "0", "0", "sleep", "1") // This also lets a screen of the game slide in.
	var area image.Rectangle
	fyne.DoAndWait(func() {
		for _, part := range parts {
			corner, size := within(part, fyne.Position{}), part.Size()
			area = area.Union(image.Rect(int(corner.X), int(corner.Y), int(corner.X+size.Width), int(corner.Y+size.Height)))
		}
	})
	file := filepath.Join(os.Getenv("MANUAL_PICTURES"), name+s.either(".png", ".ko.png"))
	crop := fmt.Sprintf("%dx%d+%d+%d", area.Dx(), area.Dy(), area.Min.X, area.Min.Y) // To ImageMagick, a size of 0 is the whole.
	out, err := exec.CommandContext(context.Background(), "convert", "x:"+s.window, "-crop", crop, "+repage",
		"+dither", "-colors", "255", "-strip", "-quality", "90", "PNG8:"+file).CombinedOutput()
	if err != nil {
		panic(fmt.Sprintf("convert: %v: %s", err, out))
	}
}

// work is the pane and the game, without the tree.
func (s *stage) work() []fyne.CanvasObject { return []fyne.CanvasObject{s.Pane(), s.Viewport()} }

// dialog is the dialog in front.
func (s *stage) dialog() (content fyne.CanvasObject) {
	s.until("a dialog", func() bool {
		popUp, ok := s.canvas().Overlays().Top().(*widget.PopUp)
		if ok {
			content = popUp.Content
		}
		return ok
	})
	return content
}

// playFor lets the game run for a while, so that something is happening in it.
func (s *stage) playFor(seconds float64) { time.Sleep(time.Duration(seconds * float64(time.Second))) }
