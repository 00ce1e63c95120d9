package panes

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// clearance is left between an arrow and its cards.
const clearance = 4

// corner is the top left of the card in a slot.
func corner(slot image.Point) fyne.Position {
	return fyne.NewPos(float32(slot.X*(cardWidth+gap)), float32(slot.Y*(cardHeight+gap)))
}

// route leads from one slot's card to another's, and crosses none. Side by side it
// is straight and keeps to its right, so that the way back has a lane of its own.
// Otherwise it follows the gaps, in a lane that depends on which arrow it is.
func route(from, to image.Point, nth int) []fyne.Position {
	if d := to.Sub(from); d.X*d.X+d.Y*d.Y == 1 {
		const lane = 8
		x, y := float32(d.X), float32(d.Y)
		start := corner(from).AddXY(cardWidth/2+x*(cardWidth/2+clearance)-y*lane, cardHeight/2+y*(cardHeight/2+clearance)+x*lane)
		return []fyne.Position{start, start.AddXY(x*(gap-2*clearance), y*(gap-2*clearance))}
	}
	lane := float32(nth%3*5 - 5)
	start, end := corner(from).AddXY(cardWidth*0.8+lane, cardHeight), corner(to).AddXY(cardWidth+clearance, cardHeight*0.2+lane)
	across, down := start.Y+gap/2+lane, corner(to).X+cardWidth+gap/2+4+lane
	if to.Y < from.Y {
		start.Y = corner(from).Y
		across = start.Y - gap/2 + lane
	}
	if to.X > from.X {
		end.X, down = corner(to).X-clearance, corner(to).X-gap/2-4+lane
	}
	return []fyne.Position{start, {X: start.X, Y: across}, {X: down, Y: across}, {X: down, Y: end.Y}, end}
}

// arrow draws a route, with a head at its end.
func arrow(route []fyne.Position) (lines []fyne.CanvasObject) {
	const head = 8
	ink := theme.Color(theme.ColorNameForeground)
	line := func(from, to fyne.Position) {
		lines = append(lines, &canvas.Line{Position1: from, Position2: to, StrokeColor: ink, StrokeWidth: 2})
	}
	for i := 1; i < len(route); i++ {
		line(route[i-1], route[i])
	}
	tip := route[len(route)-1]
	back := route[len(route)-2].Subtract(tip)
	scale := head / float32(math.Hypot(float64(back.X), float64(back.Y)))
	for _, side := range []float32{-0.6, 0.6} {
		line(tip.AddXY((back.X-side*back.Y)*scale, (back.Y+side*back.X)*scale), tip)
	}
	return lines
}
