// Package panetest hosts one pane in a test window, in place of the workbench.
package panetest

import (
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/playtest"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// Bench is a [pane.Shell] that records what a pane asks of it.
type Bench struct {
	Env *pane.Env
	// Player stands in for the game that Env.Play talks to.
	Player playtest.Fake
	// Picked is the path that the next file dialog answers with. Empty cancels it.
	Picked string
	// File is where the project is saved.
	File     string
	Revealed []content.Path
	Lines    []pane.Line
	Errors   []error

	shown  pane.Pane
	posted chan func()
}

var _ pane.Shell = (*Bench)(nil)

// New opens a project in English, in a window the size of a pane at 1280×720.
func New(t testing.TB, p *content.Project) *Bench {
	t.Helper()
	window := test.NewTempApp(t).NewWindow("")
	t.Cleanup(window.Close)
	b := &Bench{}
	b.Env = &pane.Env{Doc: document.New(p), Tr: locale.New(locale.English), Window: window, Shell: b}
	b.Env.Modes = mode.List{rpgmode.Mode(), bossmode.Mode(), arenamode.Mode()}
	b.Env.Play = playtest.New(b.Player.Launch, locale.English, rpgmode.Name)
	b.Env.Play.Follow(b.Env.Doc)
	b.posted = make(chan func(), 1000)
	b.Env.Post = func(f func()) { b.posted <- f }
	return b
}

// belowHeight is the room for what a pane has below it.
const belowHeight = 140

// Host puts a pane in the window, showing a path, and has it follow the document.
func (b *Bench) Host(p pane.Pane, path content.Path) {
	b.shown = p
	shown := p.Content()
	if twoPart, ok := p.(pane.TwoPart); ok {
		room := canvas.NewRectangle(color.Transparent)
		room.SetMinSize(fyne.NewSize(0, belowHeight))
		shown = container.NewBorder(nil, container.NewStack(room, twoPart.Below()), nil, nil, shown)
	}
	b.Env.Window.SetContent(shown)
	b.Env.Window.Resize(fyne.NewSize(600, 480))
	b.Env.Doc.Subscribe(p.Changed)
	p.Show(path)
}

// Await runs what the pane posts from other goroutines, until done reports true.
func (b *Bench) Await(t testing.TB, done func() bool) {
	t.Helper()
	for deadline := time.After(time.Minute); !done(); {
		select {
		case f := <-b.posted:
			f()
		case <-deadline:
			t.Fatalf("gave up waiting; errors: %v", b.Errors)
		}
	}
}

// Reveal records the path and shows it in the hosted pane.
func (b *Bench) Reveal(path content.Path) {
	b.Revealed = append(b.Revealed, path)
	if b.shown != nil {
		b.shown.Show(path)
	}
}

// Delete removes the entry without asking.
func (b *Bench) Delete(entry content.Path) {
	b.Report(b.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Remove(entry) }))
}

// Problems checks the project there and then.
func (b *Bench) Problems() []content.Problem { return b.Env.Doc.Project().Check() }

// OnProblems calls checked after every edit.
func (b *Bench) OnProblems(checked func()) (cancel func()) {
	return b.Env.Doc.Subscribe(func(document.Event) { checked() })
}

// Log records the line.
func (b *Bench) Log(line pane.Line) { b.Lines = append(b.Lines, line) }

// Report records the error.
func (b *Bench) Report(err error) {
	if err != nil {
		b.Errors = append(b.Errors, err)
	}
}

// Pick answers with Picked.
func (b *Bench) Pick(_ pane.FileRequest, picked func(string)) {
	if b.Picked != "" {
		picked(b.Picked)
	}
}

// ProjectFile returns File.
func (b *Bench) ProjectFile() string { return b.File }
