package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/app/internal/manual"
	"playbench/assets/examples"
	"playbench/editor"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

const (
	galleryColumns        = 3
	cardWidth, cardHeight = 340, 112
	cardPicture           = 48
)

// offer is a project to start from.
type offer struct {
	project *content.Project
	// The catalogue explains it under title + ".help".
	title locale.ID
	note  string // may be empty
	// kind is the kind of game to open on, or empty for the project's own.
	kind mode.Name
}

// showGallery offers each kind of game and each example to start from.
func (w *Window) showGallery() {
	kinds, samples, err := w.offers()
	if err != nil {
		w.bench.Report(err)
		return
	}
	var hide func()
	grid := func(offers []offer) fyne.CanvasObject {
		cards := container.NewGridWithColumns(galleryColumns)
		for _, o := range offers {
			cards.Add(card(w.tr, o, func() {
				hide()
				w.afterSaving(func() { w.startFrom(o) })
			}))
		}
		return cards
	}
	body := container.NewVBox(grid(kinds), widget.NewLabel(w.tr.T("window.gallery.help")), grid(samples))
	hide = controls.Ask(w.window, w.tr.T("window.gallery"), body,
		w.choice("menu.tutorials", func() { w.showManual(manual.Contents) }),
		w.choice("menu.open", w.pickAndOpen), w.choice("shell.cancel", nil))
}

func (w *Window) offers() (kinds, samples []offer, err error) {
	for _, kind := range editor.Kinds() {
		project, err := editor.NewGame(kind, w.tr.Language())
		if err != nil {
			return nil, nil, err
		}
		kinds = append(kinds, offer{project: project, title: locale.ID("window.new." + kind), kind: kind})
	}
	for _, id := range examples.All() {
		if id == examples.Classroom && w.bench.ForStudent() {
			continue // It holds the solutions.
		}
		project, err := content.FromExample(id, w.tr.Language())
		if err != nil {
			return nil, nil, err
		}
		samples = append(samples, offer{project: project, title: locale.ID("example." + id), note: w.modesOf(project)})
	}
	return kinds, samples, nil
}

func (w *Window) startFrom(o offer) {
	w.file.New(o.project)
	w.fitProject()
	w.bench.Env().Play.SetPaused(false)
	if o.kind != "" {
		w.bench.Turn(o.kind)
	}
}

func card(tr *locale.Translator, o offer, chosen func()) fyne.CanvasObject {
	picture := canvas.NewImageFromImage(mapart.Fit(mapart.Sprite(o.project, o.project.Game.Icon).Frame(0), cardPicture))
	picture.FillMode, picture.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	picture.SetMinSize(fyne.NewSquareSize(cardPicture))
	faint := widget.RichTextStyle{ColorName: theme.ColorNamePlaceHolder, SizeName: theme.SizeNameCaptionText}
	words := widget.NewRichText(&widget.TextSegment{Text: tr.T(o.title), Style: widget.RichTextStyleSubHeading})
	if o.note != "" {
		words.Segments = append(words.Segments, &widget.TextSegment{Text: o.note, Style: faint})
	}
	help := &widget.TextSegment{Text: tr.T(o.title + ".help"), Style: widget.RichTextStyleParagraph}
	words.Segments = append(words.Segments, help)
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
