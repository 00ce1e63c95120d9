package labpane

import (
	"bytes"

	"fyne.io/fyne/v2"

	"playbench/runtime/disk"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
	"playbench/widgets/chart"
)

// offerExports lists the table and each chart, as they are at this moment.
func (p *Pane) offerExports(at fyne.Position) {
	e := p.game.results[p.game.tab]
	job, result := e.job, *e.result
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(p.tr.T("lab.export.table"), func() {
			p.export(".csv", exporter.LabTable(), func() ([]byte, error) { return sheet.Encode(job.Rows(result, p.tr)), nil })
		}),
		fyne.NewMenuItemSeparator(),
	}
	for _, shown := range p.chartList.panels {
		name := shown.Title
		if lines, ok := shown.Plot.(chart.Lines); ok && job.Tune != nil {
			name = lines.X.Title
		}
		items = append(items, fyne.NewMenuItem(p.tr.T("lab.export.picture", locale.String("Name", name)), func() {
			p.export(".png", exporter.PNG(), func() ([]byte, error) {
				var picture bytes.Buffer
				err := shown.WritePNG(&picture)
				return picture.Bytes(), err
			})
		}))
	}
	p.env.ShowMenu(at, items...)
}

func (p *Pane) export(extension string, kind disk.Kind, encode func() ([]byte, error)) {
	p.env.PickToSave("lab.export", string(p.game.mode.Name)+"-"+string(p.game.tab), extension, func(path string) {
		data, err := encode()
		if err == nil {
			err = kind.Write(path, data)
		}
		p.env.ReportWritten(path, err)
	})
}
