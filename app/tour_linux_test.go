//go:build full

package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// tourSetting reads one of the variables that make tour sets.
func tourSetting(name, usual string) string { return cmp.Or(os.Getenv("TOUR_"+name), usual) }

const tourEnded = "the tour has ended"

func init() { slowTrials["tour"] = makeTour }

func TestEveryPaneDialogAndGameScreenFitsTheWindow(t *testing.T) {
	language, theme := tourSetting("LANGUAGE", "en"), tourSetting("THEME", "light")
	scale, err := strconv.ParseFloat(tourSetting("SCALE", "1"), 64)
	if err != nil {
		t.Fatal(err)
	}
	for example := range strings.FieldsSeq(tourSetting("EXAMPLES", "starter campaign empty")) {
		home := t.TempDir()

		pictures := filepath.Join(tourSetting("FOLDER", home), fmt.Sprintf("%s-%s-%g", language, theme, scale), example)
		if err := os.MkdirAll(pictures, 0o755); err != nil {
			t.Fatal(err)
		}
		choose(t, home, language, theme, scale)
		editor := editorOn(t, home, "tour", saveExample(t, home, examples.ID(example)))
		editor.Env = append(editor.Env, "TOUR_FOLDER="+pictures, fmt.Sprintf("SCREEN=%.0fx%.0f", 1280*scale, 720*scale))
		succeed(t, editor, tourEnded)
	}
}

// tour takes a picture of all that the editor can show of a project.
type tour struct {
	*probe
	window string    // its id in X
	size   fyne.Size // of the window, which Fyne enlarges for what does not fit
}

func makeTour(p *probe) {
	t := &tour{probe: p, window: xdotool("search", "--onlyvisible", "--name", "Playbench$")}
	t.do(func() { t.size = t.canvas().Size() })
	parts := map[string]func(){"panes": t.visitPanes, "dialogs": t.visitDialogs, "games": t.visitGames}
	for part := range strings.FieldsSeq(tourSetting("PARTS", "panes dialogs games")) {
		parts[part]()
	}
	fmt.Println(tourEnded)
}

// do acts on the UI thread, and gives the window time to follow.
func (t *tour) do(act func()) {
	fyne.DoAndWait(act)
	time.Sleep(400 * time.Millisecond)
}

func (t *tour) shoot(name string) {
	fyne.DoAndWait(func() {
		if size := t.canvas().Size(); size.Width > t.size.Width+1 || size.Height > t.size.Height+1 {
			panic(fmt.Sprint(name, " has enlarged the window from ", t.size, " to ", size))
		}
	})
	// Fyne's own capture is blank under Xvfb.
	file := filepath.Join(tourSetting("FOLDER", ""), name+".png")
	if out, err := exec.CommandContext(context.Background(), "import", "-silent", "-window", t.window, "-quality", "10",
		file).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("import: %v: %s", err, out))
	}
}

func (t *tour) visitPanes() {
	var places []content.Path
	t.do(func() {
		t.Env().Play.SetPaused(true)
		places = t.Places()
		for _, m := range t.Env().Doc.Project().Maps {
			if len(m.Events) > 0 {
				places = append(places, content.EventPath(m.ID, m.Events[0].ID))
				break
			}
		}
		if robots := t.Env().Doc.Project().Robots; len(robots) > 1 {
			places = append(places, content.Root.Join("robots", string(robots[len(robots)-1].ID)))
		}
	})
	for _, place := range places {
		t.do(func() { t.Reveal(place) })
		name := "pane-" + cmp.Or(strings.Trim(strings.NewReplacer("/", "-", "@", "").Replace(string(place)), "-"), "project")
		seen := map[tab]bool{}
		for page, more := 1, true; more; page++ {
			t.shootToTheEnd(fmt.Sprintf("%s-%02d", name, page))
			t.do(func() { more = t.turnTab(seen) })
		}
	}
}

// tab is known by its title, since a strip's tabs may change with another's.
type tab struct {
	strip *controls.TabStrip
	title string
}

// turnTab opens a tab of the pane that has not been seen, the innermost first, if there is one.
func (t *tour) turnTab(seen map[tab]bool) bool {
	strips := widgettest.All[*controls.TabStrip](t.Pane())
	for _, strip := range strips {
		for i, title := range widgettest.All[*canvas.Text](strip) {
			if i == strip.Selected() {
				seen[tab{strip, title.Text}] = true
			}
		}
	}
	for _, strip := range slices.Backward(strips) {
		for _, title := range widgettest.All[*canvas.Text](strip) {
			if next := (tab{strip, title.Text}); !seen[next] {
				seen[next] = true
				strip.Tapped(&fyne.PointEvent{Position: title.Position()})
				return true
			}
		}
	}
	return false
}

// shootToTheEnd also takes the end of a form that is longer than its pane.
func (t *tour) shootToTheEnd(name string) {
	t.shoot(name)
	var long []*container.Scroll
	fyne.DoAndWait(func() {
		long = slices.DeleteFunc(widgettest.All[*container.Scroll](t.Pane()), func(s *container.Scroll) bool {
			return s.Size().Height < 150 || s.Content.Size().Height < s.Size().Height+50
		})
	})
	if len(long) > 0 {
		last := long[len(long)-1]
		t.do(last.ScrollToBottom)
		t.shoot(name + "-end")
		t.do(last.ScrollToTop)
	}
}

// visitDialogs opens what the menus open. The panes' own dialogs are not among them.
func (t *tour) visitDialogs() {
	tr := t.Env().Tr
	show := func(name string, open func()) {
		t.do(open)
		t.shoot("dialog-" + name)
		t.do(t.closeOverlays)
	}
	for _, label := range []locale.ID{
		"menu.new", "menu.open", "menu.save-as", "import.menu", "menu.preferences", "palette.menu", "menu.shortcuts",
		"menu.about", "timeline.save-start",
	} {
		show(strings.NewReplacer("menu.", "", "timeline.", "", ".menu", "").Replace(string(label)), func() {
			t.menuItem(tr.T(label)).Action()
		})
	}
	show("delete", func() { t.Delete(content.MapPath(t.Env().Doc.Project().Defaults.Map)) })
	show("error", func() { t.Report(locale.M("window.not-saved", locale.Cause("Cause", os.ErrPermission))) })
	for i, menu := range t.Env().Window.MainMenu().Items {
		show(fmt.Sprint("menu-", i+1), func() { widget.ShowPopUpMenuAtPosition(menu, t.canvas(), fyne.Position{}) })
	}
}
