package window

import "playbench/app/internal/manual"

// HelpKey answers F1 with the manual's page for the pane in view. A game that has the keyboard keeps the key for its settings.
func (w *Window) HelpKey() {
	if !w.bench.Viewport().Focused() {
		w.explainPane()
	}
}

func (w *Window) explainPane() { w.showManual(w.bench.HelpTopic()) }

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
