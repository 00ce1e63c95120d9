package changespane

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/content/merge"
)

const (
	// markDelay lets a stroke end before the comparison competes for the processor.
	markDelay = 300 * time.Millisecond
	// mostMarks is how many frames one map gets. Past that, one frame surrounds them all.
	mostMarks = 2000
)

// marker keeps the changed and clashing cells marked on the maps, also while the pane is out of view.
type marker struct {
	env   *pane.Env
	check *widget.Check
	older func() *content.Project
	job   *background.Job
}

func newMarker(env *pane.Env, older func() *content.Project) *marker {
	m := &marker{env: env, older: older, job: background.NewJob(env.Post)}
	m.check = &widget.Check{Text: env.Tr.T("changes.mark"), Checked: true, OnChanged: func(bool) { m.update() }}
	env.Doc.Subscribe(func(event document.Event) {
		if event.Touches("/maps") {
			m.update()
		}
	})
	m.update()
	return m
}

func (m *marker) update() {
	if !m.check.Checked {
		m.job.Stop()
		m.env.ChangedCells.Set(nil)
		return
	}
	older, project := m.older(), m.env.Doc.Project()
	var marks map[content.ID[content.Map]][]image.Rectangle
	m.job.Start(func(ctx context.Context) error {
		select {
		case <-ctx.Done():
		case <-time.After(markDelay):
			marks = cellsOf(append(merge.Clashes(project), changesSince(older, project)...))
		}
		return nil
	}, func(error) { m.env.ChangedCells.Set(marks) })
}

func cellsOf(differences []merge.Difference) map[content.ID[content.Map]][]image.Rectangle {
	marks := map[content.ID[content.Map]][]image.Rectangle{}
	for _, d := range differences {
		id, cells := d.Cells()
		marks[id] = append(marks[id], cells...)
	}
	for id, areas := range marks {
		if len(areas) > mostMarks {
			var all image.Rectangle
			for _, area := range areas {
				all = all.Union(area)
			}
			marks[id] = []image.Rectangle{all}
		}
	}
	return marks
}
