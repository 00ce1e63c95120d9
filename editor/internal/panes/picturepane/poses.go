package picturepane

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

const (
	previewSide = 64
	// A preview plays for a while after each change and then rests, since every frame repaints the window.
	previewTime  = 4 * time.Second
	previewSteps = 24
)

// poses assigns a sprite sheet's frames to its animations.
type poses struct {
	*openPicture
	pose    content.Pose
	object  *fyne.Container
	buttons map[content.Pose]*controls.IconButton
	title   *widget.Label
	help    *widget.Label
	playing *fyne.Animation
}

func newPoses(b *openPicture) *poses {
	tr := b.env.Tr
	p := &poses{openPicture: b, pose: content.PoseIdle, buttons: map[content.Pose]*controls.IconButton{}, help: controls.Note("")}
	p.title = controls.Heading("")
	row := container.NewGridWithColumns(len(content.AllPoses()))
	for _, pose := range content.AllPoses() {
		button := controls.NewPixelArtButton()
		button.Name, button.OnHover = tr.T(fieldOf(pose).Label), func(string) {}
		button.OnTapped = func() {
			p.pose = pose
			p.refresh(p.picture())
			p.sheet.InvalidateDetail()
		}
		p.buttons[pose] = button
		row.Add(container.NewVBox(button, shortLabel(tr.T(locale.ID("picture.pose."+pose)))))
	}
	buttons := container.NewHBox(
		widget.NewButton(tr.T("picture.drop-frame"), func() { p.set(p.frames()[:max(0, len(p.frames())-1)]) }),
		widget.NewButton(tr.T("picture.clear"), func() { p.set(nil) }))
	p.object = container.NewVBox(row, container.NewBorder(nil, nil, nil, buttons, p.title), p.help)
	return p
}

func shortLabel(text string) fyne.CanvasObject {
	ink := theme.Color(theme.ColorNamePlaceHolder)
	return &canvas.Text{Text: text, Alignment: fyne.TextAlignCenter, TextSize: theme.CaptionTextSize(), Color: ink}
}

func fieldOf(pose content.Pose) *content.Field {
	return content.TypeOf[content.Poses]().Field(string(pose))
}

func (p *poses) content() fyne.CanvasObject { return p.object }

func (p *poses) frames() []int { return p.picture().Poses.Frames(p.pose) }

func (p *poses) set(frames []int) {
	p.env.Do("field.Picture.poses", func(c *content.Change) { c.Set(p.path().Join("poses", string(p.pose)), frames) })
}

func (p *poses) refresh(picture *content.Picture) {
	tr := p.env.Tr
	p.sheet.Divisions = 1
	for pose, button := range p.buttons {
		button.SetSelected(pose == p.pose)
		button.SetPicture(previews(picture, pose)[0])
	}
	numbers := make([]string, len(p.frames()))
	for i, frame := range p.frames() {
		numbers[i] = strconv.Itoa(frame)
	}
	p.title.SetText(tr.T(fieldOf(p.pose).Label) + ": " + strings.Join(numbers, " "))
	p.help.SetText(tr.T("picture.pose-help") + " " + tr.T(fieldOf(p.pose).Help))
	p.mark(nil)
	p.play(previews(picture, p.pose))
}

// previews returns a pose's frames, or one blank if it has none of its own.
func previews(picture *content.Picture, pose content.Pose) (squares []image.Image) {
	if len(picture.Poses.Frames(pose)) > 0 {
		frames := mapart.Frames(picture, pose)
		for _, frame := range frames[:min(len(frames), previewSteps)] {
			squares = append(squares, mapart.Fit(frame, previewSide))
		}
	}
	if len(squares) == 0 {
		blank := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		blank.SetNRGBA(0, 0, color.NRGBA{R: 0x80, G: 0x80, B: 0x80, A: 0x30})
		return []image.Image{blank}
	}
	return squares
}

func (p *poses) play(frames []image.Image) {
	if p.playing != nil {
		p.playing.Stop()
	}
	button, shown := p.buttons[p.pose], 0
	p.playing = &fyne.Animation{Duration: previewTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if frame := int(done*previewSteps) % len(frames); frame != shown {
			shown = frame
			button.SetPicture(frames[frame])
		}
	}}
	p.playing.Start()
}

// mark frames the pose's frames, and some that are about to join them.
func (p *poses) mark(coming []int) {
	var marks []gridcanvas.Mark
	sheet := p.picture().Sheet()
	for _, frame := range slices.Concat(p.frames(), coming) {
		if columns := sheet.Grid().X; frame >= 0 && frame < sheet.Len() {
			marks = append(marks, chosenTiles(gridcanvas.Cell(image.Pt(frame%columns, frame/columns))))
		}
	}
	p.sheet.SetMarks(marks)
}

// dragged lists the frames of a rectangle, in the direction of the drag.
func (p *poses) dragged(from, at image.Point) (frames []int) {
	towards := func(from, to int) int { return cmp.Or(cmp.Compare(to, from), 1) }
	step := image.Pt(towards(from.X, at.X), towards(from.Y, at.Y))
	for y := from.Y; y != at.Y+step.Y; y += step.Y {
		for x := from.X; x != at.X+step.X; x += step.X {
			frames = append(frames, p.sheet.Number(image.Pt(x, y)))
		}
	}
	return frames
}

func (p *poses) drag(from, at image.Point) { p.mark(p.dragged(from, at)) }

// drop adds a frame that was clicked. Several that were dragged over are the whole animation.
func (p *poses) drop(from, at image.Point) {
	if from == at {
		p.set(slices.Concat(p.frames(), p.dragged(from, at)))
	} else {
		p.set(p.dragged(from, at))
	}
	p.mark(nil)
}

func (p *poses) decorate(surface gridcanvas.Surface, cell image.Point, number int) {
	if surface.FitsBadges() {
		surface.Badge(cell, number)
	}
}
