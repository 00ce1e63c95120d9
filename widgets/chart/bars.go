package chart

import (
	"math"

	"playbench/widgets/paint"
)

// Values is a series of numbers, none negative. One with a name is in the legend.
type Values struct {
	Name   string
	Values []float64
}

// Bars has a row for each name, with a bar in it for each series. NaN stands for no figure, and has no bar.
type Bars struct {
	Names  []string
	Series []Values
	Axis   Axis
}

func (d *drawing) barLegend(area box, series []Values) box {
	var names []string
	for _, values := range series {
		names = append(names, values.Name)
	}
	return d.legend(area, names, func(i int, b box) { d.hatch(b, i) })
}

// rows writes names down the left of an area, a row at most tallest high for
// each, and returns what is left for the data above an axis.
func (d *drawing) rows(area box, names []string, a Axis, tallest float64) (plot box, height float64) {
	height = max(min(tallest, (area.height()-a.labelsHeight())/float64(max(len(names), 1))), 0)
	width := min(d.widest(names), area.width()*0.4)
	for i, name := range names {
		if height >= textSize-1 {
			d.write(d.fit(name, width), area.left+width, area.top+height*(float64(i)+0.5), trailing, d.colors.text)
		}
	}
	return box{area.left + width + 2*gap, area.top, area.right - 2*gap, area.top + height*float64(len(names))}, height
}

func (b Bars) draw(d *drawing, area box) {
	var data extent
	var texts []string
	for _, series := range b.Series {
		for _, value := range series.Values {
			if !math.IsNaN(value) {
				data.add(value)
				texts = append(texts, b.Axis.text(value))
			}
		}
	}
	count := float64(len(b.Series))
	plot, height := d.rows(d.barLegend(area, b.Series), b.Names, b.Axis, 10+16*count)
	plot.right = max(plot.right-d.widest(texts)-gap, plot.left+1)
	x := d.xAxis(b.Axis, data, plot)
	thickness := height * 0.8 / count
	for i, series := range b.Series {
		for row, value := range series.Values[:min(len(series.Values), len(b.Names))] {
			if math.IsNaN(value) {
				continue
			}
			top := plot.top + height*(float64(row)+0.1) + thickness*float64(i)
			bar := box{plot.left, top, x.place(value), top + thickness}
			if value > 0 {
				d.hatch(bar, i)
			}
			if thickness >= textSize-2 {
				d.write(b.Axis.text(value), bar.right+gap, bar.middle().y, leading, d.colors.text)
			}
			tip := b.Names[row] + "\n" + labelled(series.Name, b.Axis.text(value))
			d.regions = append(d.regions, region{box{area.left, bar.top, area.right, bar.bottom}, Spot{i, row}, tip})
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

func (h Histogram) draw(d *drawing, area box) {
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
	plot, x, y := d.axes(d.barLegend(area, h.Series), h.X, h.Y, xs, ys)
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
			d.hatch(bar, i)
			tip := h.X.text(from) + " – " + h.X.text(from+h.Width) + "\n" + labelled(series.Name, h.Y.text(value))
			r := region{bar, Spot{i, bin}, tip}
			d.regions = append(d.regions, r)
			below[bin] += value
			if below[bin] >= totals[bin] {
				r.top = plot.top
				above = append(above, r)
			}
		}
	}
	d.regions = append(d.regions, above...)
	d.xMarks(plot, x, h.Marks)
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

func (e Estimates) draw(d *drawing, area box) {
	var data extent
	var names, texts []string
	for _, row := range e.Rows {
		data.add(row.Value, row.Low, row.High)
		names, texts = append(names, row.Name), append(texts, Point{Y: row.Value, Low: row.Low, High: row.High}.text(e.Axis))
	}
	data.addMarks(e.Marks)
	plot, height := d.rows(area, names, e.Axis, 30)
	plot.right = max(plot.right-d.widest(texts)-2*gap, plot.left+1)
	x := d.xAxis(e.Axis, data, plot)
	for i, row := range e.Rows {
		y, hue := plot.top+height*(float64(i)+0.5), d.colors.series(i)
		low, high := x.place(row.Low), x.place(row.High)
		d.fill(box{plot.left, y - 5, x.place(row.Value), y + 5}, paint.Faded(hue, 0x3f))
		d.fill(box{low, y - 1, high, y + 1}, hue)
		d.fill(box{low - 1, y - 6, low + 1, y + 6}, hue)
		d.fill(box{high - 1, y - 6, high + 1, y + 6}, hue)
		d.marker(position(x.place(row.Value), y), 3.5, i)
		d.write(texts[i], area.right, y, trailing, d.colors.text)
		whole := box{area.left, y - height/2, area.right, y + height/2}
		d.regions = append(d.regions, region{whole, Spot{Index: i}, labelled(row.Name, texts[i])})
	}
	d.xMarks(plot, x, e.Marks)
}
