package chart

// Values is a series of numbers, none negative. One with a name is in the legend.
type Values struct {
	Name   string
	Values []float64
}

// Bars has a row for each name, with a bar in it for each series.
type Bars struct {
	Names  []string
	Series []Values
	Axis   Axis
}

func (s *sheet) swatches(area box, series []Values) box {
	var names []string
	for _, values := range series {
		names = append(names, values.Name)
	}
	return s.legend(area, names, func(i int, b box) { s.hatch(b, i) })
}

// rows writes names down the left of an area, a row at most tallest high for
// each, and returns what is left for the data above an axis.
func (s *sheet) rows(area box, names []string, a Axis, tallest float64) (plot box, height float64) {
	height = max(min(tallest, (area.height()-a.footing())/float64(max(len(names), 1))), 0)
	width := min(s.widest(names), area.width()*0.4)
	for i, name := range names {
		if height >= textSize-1 {
			s.write(s.fit(name, width), area.left+width, area.top+height*(float64(i)+0.5), trailing, s.colors.Ink)
		}
	}
	return box{area.left + width + 2*gap, area.top, area.right - 2*gap, area.top + height*float64(len(names))}, height
}

func (b Bars) draw(s *sheet, area box) {
	var data extent
	for _, series := range b.Series {
		data.add(series.Values...)
	}
	count := float64(len(b.Series))
	plot, height := s.rows(s.swatches(area, b.Series), b.Names, b.Axis, 10+16*count)
	plot.right = max(plot.right-s.measure(b.Axis.text(data.high))-gap, plot.left+1)
	x := s.across(b.Axis, data, plot)
	thickness := height * 0.8 / count
	for i, series := range b.Series {
		for row, value := range series.Values[:min(len(series.Values), len(b.Names))] {
			top := plot.top + height*(float64(row)+0.1) + thickness*float64(i)
			bar := box{plot.left, top, x.place(value), top + thickness}
			if value > 0 {
				s.hatch(bar, i)
			}
			if thickness >= textSize-2 {
				s.write(b.Axis.text(value), bar.right+gap, bar.middle().y, leading, s.colors.Ink)
			}
			tip := b.Names[row] + "\n" + labelled(series.Name, b.Axis.text(value))
			s.regions = append(s.regions, region{box{area.left, bar.top, area.right, bar.bottom}, Spot{i, row}, tip})
		}
	}
}

// Histogram counts values in bins of one width from Start, with its series stacked.
type Histogram struct {
	Start, Width float64
	Series       []Values
	X, Y         Axis
	Marks        []Mark
}

func (h Histogram) draw(s *sheet, area box) {
	var totals []float64
	for _, series := range h.Series {
		for bin, value := range series.Values {
			if bin == len(totals) {
				totals = append(totals, 0)
			}
			totals[bin] += value
		}
	}
	var xs, ys extent
	xs.add(h.Start, h.Start+h.Width*float64(len(totals)))
	xs.addMarks(h.Marks)
	ys.add(totals...)
	h.X.Tight = true
	plot, x, y := s.axes(s.swatches(area, h.Series), h.X, h.Y, xs, ys)
	below := make([]float64, len(totals))
	// A sliver is hard to hit, so the top of each stack also answers for the space above it.
	var above []region
	for i, series := range h.Series {
		for bin, value := range series.Values {
			if value <= 0 {
				continue
			}
			from := h.Start + h.Width*float64(bin)
			bar := box{x.place(from) + 0.5, y.place(below[bin] + value), x.place(from+h.Width) - 0.5, y.place(below[bin])}
			s.hatch(bar, i)
			r := region{bar, Spot{i, bin}, h.X.text(from) + " – " + h.X.text(from+h.Width) + "\n" + labelled(series.Name, h.Y.text(value))}
			s.regions = append(s.regions, r)
			if below[bin] += value; below[bin] >= totals[bin] {
				r.top = plot.top
				above = append(above, r)
			}
		}
	}
	s.regions = append(s.regions, above...)
	s.uprights(plot, x, h.Marks)
}

// Estimates shows values, each with the interval in which the truth probably lies.
type Estimates struct {
	Rows  []Estimate
	Axis  Axis
	Marks []Mark
}

// Estimate is a row of [Estimates].
type Estimate struct {
	Name             string
	Value, Low, High float64
}

func (e Estimates) draw(s *sheet, area box) {
	var data extent
	var names, texts []string
	for _, row := range e.Rows {
		data.add(row.Value, row.Low, row.High)
		names, texts = append(names, row.Name), append(texts, Point{Y: row.Value, Low: row.Low, High: row.High}.text(e.Axis))
	}
	data.addMarks(e.Marks)
	plot, height := s.rows(area, names, e.Axis, 30)
	plot.right = max(plot.right-s.widest(texts)-2*gap, plot.left+1)
	x := s.across(e.Axis, data, plot)
	for i, row := range e.Rows {
		y, ink := plot.top+height*(float64(i)+0.5), s.colors.series(i)
		low, high := x.place(row.Low), x.place(row.High)
		s.fill(box{plot.left, y - 5, x.place(row.Value), y + 5}, faded(ink, 0.25))
		s.fill(box{low, y - 1, high, y + 1}, ink)
		s.fill(box{low - 1, y - 6, low + 1, y + 6}, ink)
		s.fill(box{high - 1, y - 6, high + 1, y + 6}, ink)
		s.marker(point{x.place(row.Value), y}, 3.5, i)
		s.write(texts[i], area.right, y, trailing, s.colors.Ink)
		s.regions = append(s.regions, region{box{area.left, y - height/2, area.right, y + height/2}, Spot{Index: i}, labelled(row.Name, texts[i])})
	}
	s.uprights(plot, x, e.Marks)
}
