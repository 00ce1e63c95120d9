package playpanel

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
)

func (p *Panel) stepBack() {
	p.focusGame()
	p.play.StepBack()
}

// goBack returns to a run that was played by hand, in its mode.
func (p *Panel) goBack(run wire.KeptRun) {
	if run.Mode != p.play.Setup().Mode {
		p.OnMode(run.Mode)
	}
	p.play.GoBack(run)
}

// save pauses the game, so that it waits behind the dialog, and asks the player for its past.
func (p *Panel) save(what wire.Saving, saved func(wire.Saved)) {
	p.env.Doc.Commit()
	p.play.SetPaused(true)
	p.play.Save(what, func(answer wire.Saved) {
		if answer.Failure != nil {
			p.env.Report(*answer.Failure)
		} else {
			saved(answer)
		}
	})
}

func (p *Panel) saveReplay() {
	p.save(wire.SaveReplay, func(saved wire.Saved) {
		part := p.part()
		name := fmt.Sprintf("%s-%d%s", p.play.Setup().Mode, p.play.Setup().Seed, replay.Extension)
		request := pane.FileRequest{
			Purpose: pane.SaveFile, Title: "timeline.save-replay.title", Extensions: []string{replay.Extension}, Name: name,
		}
		if part.ReplayTitle != "" && !saved.Abridged {
			request.Title = part.ReplayTitle
		}
		p.env.Pick(request, func(path string) {
			if err := replay.FileKind().Write(path, saved.Replay); err != nil {
				p.env.Report(err)
				return
			}
			p.env.Log(pane.Line{Message: locale.M("timeline.saved-replay", locale.String("File", filepath.Base(path)))})
			if saved.Abridged {
				p.env.Tell("timeline.saved-abridged.title", p.env.Tr.Message(part.Abridged))
			}
		})
	})
}

func (p *Panel) pickReplay() {
	request := pane.FileRequest{
		Purpose: pane.OpenFile, Title: "timeline.open-replay.title", Extensions: []string{replay.Extension},
	}
	p.env.Pick(request, p.OpenReplay)
}

// OpenReplay plays a replay file in the viewport. One that cannot be read leaves the run alone.
func (p *Panel) OpenReplay(path string) {
	recording, data, err := replay.Read(p.env.Modes, path)
	if err != nil {
		p.env.Report(err)
		return
	}
	open := func() { p.play.OpenReplay(recording.Setup.Mode, data) }
	if before := p.partOf(recording.Mode.Name).BeforeReplay; before != nil {
		before(p.env, recording.Setup, open)
	} else {
		open()
	}
}

func (p *Panel) saveStart() {
	p.save(wire.SaveStart, func(saved wire.Saved) {
		tr, name := p.env.Tr, controls.NewTextField()
		suggested := tr.T("timeline.start-name", locale.Nested("Mode", p.play.Setup().Mode.Label()),
			locale.String("Clock", p.timeline.clock.Text))
		add := func() { p.addStart(saved.Start, name.Text, suggested) }
		body := container.NewVBox(controls.DialogText(tr.T("timeline.save-start.help")),
			widget.NewForm(widget.NewFormItem(tr.T("timeline.name"), name)))
		name.SetText(suggested)
		p.env.AskWithField(tr.T("timeline.save-start.title"), body, name, "timeline.save", add)
	})
}

func (p *Panel) addStart(start *content.NamedStart, name, suggested string) {
	name = cmp.Or(strings.TrimSpace(name), suggested)
	starts := p.env.Doc.Project().Starts
	start.Name = locale.Plain(name)
	taken := func(id string) bool { return starts.Find(content.ID[content.NamedStart](id)) != nil }
	start.ID = content.ID[content.NamedStart](content.IDFrom(name, taken))
	done := locale.M("timeline.saved-start", locale.String("Name", name))
	var path content.Path
	insert := func(c *content.Change) { path = c.Insert(content.StartsPath, len(starts), start) }
	if p.env.Edit(locale.M("timeline.save-start.title"), insert) {
		p.env.Log(pane.Line{Message: done, Path: path})
		p.setHint(p.env.Tr.Message(done))
	}
}

// leaveLostStart has later runs start from the beginning once their named start is gone.
func (p *Panel) leaveLostStart(document.Event) {
	if setup := p.play.Setup(); setup.Start != "" && p.env.Doc.Project().Starts.Find(setup.Start) == nil {
		setup.Start = ""
		p.play.Remember(setup)
	}
}
