package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

const (
	cardWidth, cardHeight = 380, 112
	cardPicture           = 64
)

// showGallery offers the empty project and each example to start from.
func (w *Window) showGallery() {
	var hide func()
	cards := container.NewGridWithColumns(2)
	for _, id := range examples.All() {
		project, err := content.FromExample(id, w.tr.Language())
		if err != nil {
			w.bench.Report(err)
			return
		}
		cards.Add(w.card(id, project, func() {
			hide()
			w.afterSaving(func() { w.file.New(project) })
		}))
	}
	body := container.NewVBox(widget.NewLabel(w.tr.T("window.gallery.help")), cards)
	hide = controls.Ask(w.window, w.tr.T("window.gallery"), body, w.choice("shell.cancel", nil))
}

func (w *Window) card(id examples.ID, project *content.Project, chosen func()) fyne.CanvasObject {
	picture := canvas.NewImageFromImage(mapart.Fit(mapart.Sprite(project, project.Game.Icon).Frame(0), cardPicture))
	picture.FillMode, picture.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	picture.SetMinSize(fyne.NewSquareSize(cardPicture))
	faint := widget.RichTextStyle{ColorName: theme.ColorNamePlaceHolder, SizeName: theme.SizeNameCaptionText}
	words := widget.NewRichText(
		&widget.TextSegment{Text: w.tr.T(locale.ID("example." + id)), Style: widget.RichTextStyleSubHeading},
		&widget.TextSegment{Text: w.modesOf(project), Style: faint},
		&widget.TextSegment{Text: w.tr.T(locale.ID("example." + id + ".help")), Style: widget.RichTextStyleParagraph})
	words.Wrapping = fyne.TextWrapWord
	face := container.New(layout.NewCustomPaddedLayout(4, 4, 12, 4), container.NewBorder(nil, nil, picture, nil, words))
	return container.NewGridWrap(fyne.NewSize(cardWidth, cardHeight), container.NewStack(widget.NewButton("", chosen), face))
}

// modesOf names the kinds of game that an example is made of.
func (w *Window) modesOf(project *content.Project) string {
	var names []string
	has := []bool{project.Game.RPG, project.Game.Boss, project.Game.Arena}
	for i, name := range []locale.ID{"tree.rpg", "tree.boss", "tree.arena"} {
		if has[i] {
			names = append(names, w.tr.T(name))
		}
	}
	return strings.Join(names, " · ")
}
