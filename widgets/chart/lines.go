package chart

import (
	"cmp"
	"slices"
	"strings"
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

func (l Lines) draw(s *sheet, area box) {
	var xs, ys extent
	var names []string
	for _, line := range l.Series {
		names = append(names, line.Name)
		for _, p := range line.Points {
			xs.add(p.X)
			if ys.add(p.Y); p.banded() {
				ys.add(p.Low, p.High)
			}
		}
	}
	xs.addMarks(l.XMarks)
	ys.addMarks(l.YMarks)
	area = s.legend(area, names, func(i int, b box) {
		if y := b.middle().y; !l.Series[i].Scattered {
			s.stroke(b, s.colors.series(i), 2, dashes(i), point{b.left, y}, point{b.right, y})
		}
		s.marker(b.middle(), 3, i)
	})
	plot, x, y := s.axes(area, l.X, l.Y, xs, ys)
	for i, line := range l.Series {
		line.drawBand(s, plot, x, y, i)
	}
	for i, line := range l.Series {
		line.drawLine(s, plot, x, y, i)
	}
	s.levels(plot, y, l.YMarks)
	s.uprights(plot, x, l.XMarks)
	l.addRegions(s, plot, x)
}

func (l Line) drawBand(s *sheet, plot box, x, y ruler, series int) {
	if !slices.ContainsFunc(l.Points, Point.banded) {
		return
	}
	outline := make([]point, 2*len(l.Points))
	for i, p := range l.Points {
		if !p.banded() {
			p.Low, p.High = p.Y, p.Y
		}
		at := x.place(p.X)
		outline[i], outline[len(outline)-1-i] = point{at, y.place(p.High)}, point{at, y.place(p.Low)}
		if l.Scattered {
			s.fill(box{at - 1, y.place(p.High), at + 1, y.place(p.Low)}, faded(s.colors.series(series), 0.5))
		}
	}
	if !l.Scattered {
		s.polygons(plot, faded(s.colors.series(series), 0.2), outline)
	}
}

func (l Line) drawLine(s *sheet, plot box, x, y ruler, series int) {
	through := make([]point, len(l.Points))
	for i, p := range l.Points {
		through[i] = point{x.place(p.X), y.place(p.Y)}
	}
	if !l.Scattered {
		s.stroke(box{plot.left - 1, plot.top - 1, plot.right + 1, plot.bottom + 1}, s.colors.series(series), 2, dashes(series), through...)
	}
	// Markers that would crowd a long line are thinned out.
	every := 1
	if !l.Scattered && float64(len(through)) > plot.width()/14 {
		every = int(float64(len(through))/(plot.width()/60)) + 1
	}
	for i := 0; i < len(through); i += every {
		s.marker(through[i], 3, series)
	}
}

// addRegions gives each X a strip that tells the value there of every series.
func (l Lines) addRegions(s *sheet, plot box, x ruler) {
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
		s.regions = append(s.regions, region{box{left, plot.top, right, plot.bottom}, first, strings.Join(tip, "\n")})
		left = right
	}
}

func labelled(label, value string) string {
	if label == "" {
		return value
	}
	return label + ": " + value
}
