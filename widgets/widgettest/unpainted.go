package widgettest

import (
	"testing"

	"fyne.io/fyne/v2"
)

// Unpainted has the current app treat every widget as a real window treats one
// that it has yet to paint: the widget takes clicks, but has no canvas.
func Unpainted(t testing.TB) {
	app := fyne.CurrentApp()
	fyne.SetCurrentApp(unpaintedApp{app})
	t.Cleanup(func() { fyne.SetCurrentApp(app) })
}

type unpaintedApp struct{ fyne.App }

func (a unpaintedApp) Driver() fyne.Driver { return unpaintedDriver{a.App.Driver()} }

type unpaintedDriver struct{ fyne.Driver }

func (unpaintedDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }
