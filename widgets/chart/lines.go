package chart

import (
	"cmp"
	"slices"
	"strings"

	"playbench/widgets/paint"
)

// Lines plots series of points against two axes.
type Lines struct {
	X, Y           Axis
	Series         []Line
	XMarks, YMarks []Mark
}

// Line is a series, in the order of X. One with a name is in the legend.
type Line struct {
	Name   string
	Points []Point
	// Scattered leaves the points unjoined, each with a whisker for its band.
	Scattered bool
}

// Point is a finite value, inside a band from Low to High if those differ.
type Point struct{ X, Y, Low, High float64 }

func (p Point) banded() bool { return p.Low != p.High }

func (p Point) text(a Axis) string {
	if p.banded() {
		return a.text(p.Y) + " (" + a.text(p.Low) + " – " + a.text(p.High) + ")"
	}
	return a.text(p.Y)
}

func (l Lines) draw(d *drawing, area box) {
	var xs, ys extent
	var names []string
	for _, line := range l.Series {
		names = append(names, line.Name)
		for _, p := range line.Points {
			xs.add(p.X)
			ys.add(p.Y)
			if p.banded() {
				ys.add(p.Low, p.High)
			}
		}
	}
	xs.addMarks(l.XMarks)
	ys.addMarks(l.YMarks)
	area = d.legend(area, names, func(i int, b box) {
		middle := b.middle()
		if !l.Series[i].Scattered {
			d.line(paint.Path{position(b.left, middle.y), position(b.right, middle.y)}, i)
		}
		d.marker(position(middle.x, middle.y), 3, i)
	})
	plot, x, y := d.axes(area, l.X, l.Y, xs, ys)
	for i, line := range l.Series {
		line.drawBand(d, x, y, i)
	}
	for i, line := range l.Series {
		line.drawLine(d, plot, x, y, i)
	}
	d.yMarks(plot, y, l.YMarks)
	d.xMarks(plot, x, l.XMarks)
	l.addRegions(d, plot, x)
}

func (l Line) drawBand(d *drawing, x, y scale, series int) {
	if !slices.ContainsFunc(l.Points, Point.banded) {
		return
	}
	outline := make(paint.Path, 2*len(l.Points))
	for i, p := range l.Points {
		if !p.banded() {
			p.Low, p.High = p.Y, p.Y
		}
		at := x.place(p.X)
		outline[i], outline[len(outline)-1-i] = position(at, y.place(p.High)), position(at, y.place(p.Low))
		if l.Scattered {
			d.fill(box{at - 1, y.place(p.High), at + 1, y.place(p.Low)}, paint.Faded(d.colors.series(series), 0x7f))
		}
	}
	if !l.Scattered {
		d.painter.Polygon(outline, paint.Faded(d.colors.series(series), 0x33))
	}
}

func (l Line) drawLine(d *drawing, plot box, x, y scale, series int) {
	through := make(paint.Path, len(l.Points))
	for i, p := range l.Points {
		through[i] = position(x.place(p.X), y.place(p.Y))
	}
	if !l.Scattered {
		d.line(through, series)
	}
	// Markers that would crowd a long line are thinned out.
	every := 1
	if !l.Scattered && float64(len(through)) > plot.width()/14 {
		every = int(float64(len(through))/(plot.width()/60)) + 1
	}
	for i := 0; i < len(through); i += every {
		d.marker(through[i], 3, series)
	}
}

// addRegions gives each X a strip that tells the value there of every series.
func (l Lines) addRegions(d *drawing, plot box, x scale) {
	var spots []Spot
	for i, line := range l.Series {
		for j := range line.Points {
			spots = append(spots, Spot{i, j})
		}
	}
	at := func(spot Spot) Point { return l.Series[spot.Series].Points[spot.Index] }
	slices.SortStableFunc(spots, func(a, b Spot) int { return cmp.Compare(at(a).X, at(b).X) })
	for left := plot.left - gap; len(spots) > 0; {
		first, right := spots[0], plot.right+gap
		tip := []string{labelled(l.X.Title, l.X.text(at(first).X))}
		for ; len(spots) > 0 && at(spots[0]).X == at(first).X; spots = spots[1:] {
			tip = append(tip, labelled(cmp.Or(l.Series[spots[0].Series].Name, l.Y.Title), at(spots[0]).text(l.Y)))
		}
		if len(spots) > 0 {
			right = x.place((at(first).X + at(spots[0]).X) / 2)
		}
		d.regions = append(d.regions, region{box{left, plot.top, right, plot.bottom}, first, strings.Join(tip, "\n")})
		left = right
	}
}

func labelled(label, value string) string {
	if label == "" {
		return value
	}
	return label + ": " + value
}
