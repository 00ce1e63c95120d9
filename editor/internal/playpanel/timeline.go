package playpanel

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/timeline"
)

// timelineRow is the run's timeline. Nothing in it changes
// width, or the track would move under a drag.
type timelineRow struct {
	p      *Panel
	object *fyne.Container
	track  *timeline.Scrubber
	clock  *canvas.Text
	// act takes over a recorded run, and otherwise replays the run with the edits.
	act  *widget.Button
	more *controls.IconButton

	// comparison stands in the bar while there is a ghost.
	comparison *fyne.Container
	verdict    *widget.Label

	// offer stands there too, after something has taken the place of a run that was played by hand.
	offer *fyne.Container
	back  *widget.Button
}

func newTimelineRow(p *Panel) *timelineRow {
	tr := p.env.Tr
	r := &timelineRow{p: p, track: timeline.NewScrubber()}
	r.track.OnSeek, r.track.OnHover, r.track.OnMark = p.play.Seek, r.hoverMark, r.openMark
	r.more = p.iconButton(theme.MoreVerticalIcon(), "timeline.more", r.showMenu)
	r.clock = &canvas.Text{TextSize: theme.CaptionTextSize(), Alignment: fyne.TextAlignCenter}
	r.act = widget.NewButton("", func() {
		if p.play.Timeline().Recorded {
			p.play.TakeOver()
		} else {
			p.play.Redo()
		}
	})
	var room fyne.Size
	for _, label := range []locale.ID{"timeline.take-over", "timeline.redo"} {
		r.act.SetText(tr.T(label))
		room = room.Max(r.act.MinSize())
	}
	const clockWidth = 60
	r.object = container.NewBorder(nil, nil,
		container.New(layout.NewCustomPaddedHBoxLayout(0),
			p.iconButton(theme.NavigateBackIcon(), "timeline.back", p.stepBack),
			p.iconButton(theme.NavigateNextIcon(), "play.step", p.step)),
		container.New(layout.NewCustomPaddedHBoxLayout(0),
			container.NewGridWrap(fyne.NewSize(clockWidth, room.Height), r.clock), container.NewGridWrap(room, r.act), r.more),
		r.track)
	r.verdict = &widget.Label{Truncation: fyne.TextTruncateEllipsis, TextStyle: fyne.TextStyle{Bold: true}}
	dropGhost := p.iconButton(theme.CancelIcon(), "timeline.drop-ghost", p.play.DropGhost)
	r.comparison = container.NewBorder(nil, nil, nil, container.NewCenter(dropGhost), r.verdict)
	r.back = widget.NewButtonWithIcon("", theme.HistoryIcon(), func() {
		if kept := p.play.Timeline().Kept; len(kept) > 0 {
			p.goBack(kept[0])
		}
	})
	r.offer = container.NewBorder(nil, nil, nil, p.iconButton(theme.CancelIcon(), "timeline.drop-offer", p.play.DropOffer),
		r.back)
	r.refresh()
	return r
}

func markOf(mark mode.Mark) timeline.Mark {
	m := [...]timeline.Mark{
		mode.MarkHit:        {Shape: timeline.Tick, Color: theme.ColorNameError},
		mode.MarkEdit:       {Shape: timeline.Square, Color: theme.ColorNamePlaceHolder},
		mode.MarkBattle:     {Shape: timeline.Disc, Color: theme.ColorNameWarning},
		mode.MarkLevel:      {Shape: timeline.Triangle, Color: theme.ColorNameSuccess},
		mode.MarkPhase:      {Shape: timeline.Diamond, Color: theme.ColorNamePrimary},
		mode.MarkDifference: {Shape: timeline.Wedge, Color: theme.ColorNameForeground},
		mode.MarkDeath:      {Shape: timeline.Cross, Color: theme.ColorNameError},
		mode.MarkWin:        {Shape: timeline.Star, Color: theme.ColorNameWarning},
	}[mark.Kind]
	m.Step = mark.Step
	return m
}

func (r *timelineRow) refresh() {
	line, tr := r.p.play.Timeline(), r.p.env.Tr
	marks := make([]timeline.Mark, len(line.Marks))
	for i, mark := range line.Marks {
		marks[i] = markOf(mark)
	}
	r.track.Set(line.At, line.Steps, marks)

	clock, foreground := "", theme.ColorForWidget(theme.ColorNameForeground, r.track)
	if line.Clock.ID != "" {
		clock = tr.Message(line.Clock)
	}
	controls.Change(&r.clock.Text, clock, r.clock.Refresh)
	controls.Change(&r.clock.Color, foreground, r.clock.Refresh)

	r.showNotes(line)

	label, importance, usable := tr.T("timeline.redo"), widget.MediumImportance, line.Edited && line.Steps > 0
	if line.Recorded {
		label, importance, usable = tr.T("timeline.take-over"), widget.HighImportance, true
	}
	r.act.Importance = importance
	controls.Change(&r.act.Text, label, r.act.Refresh)
	controls.SetEnabled(r.act, usable)
}

// showNotes shows the comparison and the offer in the bar.
func (r *timelineRow) showNotes(line wire.Timeline) {
	var verdict, back string
	if line.Ghost {
		verdict = r.p.env.Tr.Message(*cmp.Or(line.Verdict, new(locale.M("timeline.ghost"))))
	}
	if line.OfferKept {
		back = r.keptLabel(line.Kept[0])
	}
	r.comparison.Hidden, r.offer.Hidden = !line.Ghost, !line.OfferKept
	if verdict != r.verdict.Text || back != r.back.Text {
		r.verdict.SetText(verdict)
		r.back.SetText(back)
		r.p.bar.refreshNotes()
	}
}

func (r *timelineRow) keptLabel(run wire.KeptRun) string {
	return r.p.env.Tr.T("timeline.go-back", locale.Nested("Mode", run.Mode.Label()), locale.Nested("Clock", run.Clock))
}

func (r *timelineRow) hoverMark(i int) {
	mark, tr := r.mark(i), r.p.env.Tr
	switch {
	case mark.Path != "":
		place := r.p.env.Doc.Project().ShortPlace(mark.Path, tr)
		r.p.setHint(tr.T("timeline.mark-source", locale.Nested("Mark", mark.Label), locale.String("Place", place)))
	case mark.Label.ID != "":
		r.p.setHint(tr.Message(mark.Label))
	default:
		r.p.setHint("")
	}
}

func (r *timelineRow) openMark(i int) {
	if path := r.mark(i).Path; path != "" {
		r.p.play.Lead(path)
	}
}

// mark is the zero mark if there is none at an index.
func (r *timelineRow) mark(i int) mode.Mark {
	if marks := r.p.play.Timeline().Marks; i >= 0 && i < len(marks) {
		return marks[i]
	}
	return mode.Mark{}
}

// showMenu offers the named starts, and all that has no room in the row.
func (r *timelineRow) showMenu() {
	p, tr := r.p, r.p.env.Tr
	item := func(label locale.ID, usable bool, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: tr.T(label), Disabled: !usable, Action: action}
	}
	_, elsewhere := p.beginning()
	items := []*fyne.MenuItem{
		item("timeline.save-start", true, p.saveStart), item("play.fromBeginning", elsewhere, p.playFromBeginning),
	}
	for _, start := range p.env.Doc.Project().Starts {
		if mode.Name(start.Mode) == p.play.Setup().Mode {
			items = append(items, &fyne.MenuItem{
				Label: tr.T("timeline.play-from", locale.Wording("Name", start.Name)), Checked: start.ID == p.play.Setup().Start,
				Action: func() { p.play.StartAt(start) },
			})
		}
	}
	line := p.play.Timeline()
	items = append(items, fyne.NewMenuItemSeparator(),
		item("timeline.redo-menu", line.Steps > 0, p.play.Redo), item("timeline.drop-ghost", line.Ghost, p.play.DropGhost),
		fyne.NewMenuItemSeparator(),
		item("timeline.save-replay", true, p.saveReplay), item("timeline.open-replay", true, p.pickReplay))
	if len(line.Kept) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	for _, run := range line.Kept {
		items = append(items, fyne.NewMenuItem(r.keptLabel(run), func() { p.goBack(run) }))
	}
	p.setHint("")
	p.env.ShowMenu(form.Below(r.more), items...)
}
