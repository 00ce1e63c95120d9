package window

import "playbench/app/internal/manual"

// ExplainPane opens the manual at the page for the pane in view.
func (w *Window) ExplainPane() { w.showManual(w.bench.HelpTopic()) }

// showManual opens the manual at a topic. A student's opens at its first page for a topic that it lacks.
func (w *Window) showManual(topic string) {
	if w.manual == nil {
		opened, err := manual.Open(w.app, w.tr, w.bench.ForStudent())
		if err != nil {
			w.bench.Report(err)
			return
		}
		w.manual, opened.OnClosed = opened, func() { w.manual = nil }
	}
	w.manual.Show(topic)
}

func (w *Window) closeManual() {
	if w.manual != nil {
		w.manual.Close()
	}
}
