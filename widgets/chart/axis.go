package chart

import (
	"math"
	"strconv"
	"strings"

	"playbench/widgets/paint"
)

// Axis describes one direction of a plot. The zero value fits the data.
type Axis struct {
	Title string
	// The axis reaches at least from Min to Max, and further if the data do.
	Min, Max float64
	// Tight leaves the ends unrounded, and takes in Min and Max only if Min is the less.
	Tight bool
	// Whole keeps the ticks on whole numbers.
	Whole bool
	// Steps are the distances allowed between ticks, ascending, such as 15, 30 and 60 for
	// seconds. Without them, and past the last, they are 1, 2 and 5 times a power of ten.
	Steps []float64
	// Format writes a value; nil is [Number].
	Format func(float64) string
}

// Number writes a value with the few decimals that matter.
func Number(v float64) string {
	decimals := 3
	for size := math.Abs(v); size >= 1 && decimals > 0; size /= 10 {
		decimals--
	}
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if text == "-0" {
		return "0"
	}
	return text
}

func (a Axis) text(v float64) string {
	if a.Format != nil {
		return a.Format(v)
	}
	return Number(v)
}

// extent is the least and the most of some values.
type extent struct {
	low, high float64
	any       bool
}

func (e *extent) add(values ...float64) {
	for _, v := range values {
		switch {
		case math.IsNaN(v) || math.IsInf(v, 0):
		case e.any:
			e.low, e.high = min(e.low, v), max(e.high, v)
		default:
			*e = extent{v, v, true}
		}
	}
}

func (e *extent) addMarks(marks []Mark) {
	for _, mark := range marks {
		e.add(mark.At)
	}
}

// scale is an axis fitted to its data and laid between two places on a drawing.
type scale struct {
	Axis
	low, high, from, to float64
	ticks               []float64
	labels              []string
}

// fit chooses the ends and at most about count ticks.
func (a Axis) fit(data extent, count float64) scale {
	if !a.Tight || a.Min < a.Max {
		data.add(a.Min, a.Max)
	}
	if data.high <= data.low {
		data.high = data.low + max(1, math.Abs(data.low))
	}
	r, step := scale{Axis: a, low: data.low, high: data.high}, a.step((data.high-data.low)/max(count, 1))
	const slack = 1e-9
	if !a.Tight {
		r.low, r.high = math.Floor(r.low/step+slack)*step, math.Ceil(r.high/step-slack)*step
	}
	first := math.Ceil(r.low/step - slack)
	for i := range int(math.Floor(r.high/step+slack)-first) + 1 {
		r.ticks = append(r.ticks, (first+float64(i))*step)
		r.labels = append(r.labels, a.text(r.ticks[i]))
	}
	return r
}

func (a Axis) step(least float64) float64 {
	for _, step := range a.Steps {
		if step >= least {
			return step
		}
	}
	if a.Whole {
		least = max(least, 1)
	}
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range [...]float64{1, 2, 5} {
		if times*power >= least {
			return times * power
		}
	}
	return 10 * power
}

func (r scale) place(v float64) float64 { return r.from + (v-r.low)/(r.high-r.low)*(r.to-r.from) }

// labelsHeight is the height of a horizontal axis' labels and title.
func (a Axis) labelsHeight() float64 {
	if a.Title != "" {
		return 2*lineHeight + 2
	}
	return lineHeight + 2
}

// xAxis draws a horizontal axis below a plotting area, with its grid lines.
func (d *drawing) xAxis(a Axis, data extent, plot box) scale {
	r := a.fit(data, plot.width()/55)
	r.from, r.to = plot.left, plot.right
	for i, label := range r.labels {
		x := r.place(r.ticks[i])
		d.fill(box{x, plot.top, x, plot.bottom + 2}, d.colors.grid)
		d.write(label, min(x, d.width-d.measure(label)/2-1), plot.bottom+2+lineHeight/2, centred, d.colors.faint)
	}
	d.write(d.fit(a.Title, plot.width()), plot.middle().x, plot.bottom+2+lineHeight*1.5, centred, d.colors.faint)
	return r
}

// axes draws both axes in an area, and returns what is left for the data.
func (d *drawing) axes(area box, xAxis, yAxis Axis, xs, ys extent) (plot box, x, y scale) {
	if yAxis.Title != "" {
		d.write(d.fit(yAxis.Title, area.width()), area.left, area.top+lineHeight/2, leading, d.colors.faint)
		area.top += lineHeight
	}
	plot = box{top: area.top + lineHeight/2, right: area.right - 2*gap, bottom: area.bottom - xAxis.labelsHeight()}
	plot.bottom = max(plot.bottom, plot.top+1)
	y = yAxis.fit(ys, max(plot.height()/26, 2))
	y.from, y.to = plot.bottom, plot.top
	plot.left = min(area.left+d.widest(y.labels)+gap, plot.right-1)
	for i, label := range y.labels {
		at := y.place(y.ticks[i])
		d.fill(box{plot.left, at, plot.right, at}, d.colors.grid)
		d.write(label, plot.left-gap, at, trailing, d.colors.faint)
	}
	x = d.xAxis(xAxis, xs, plot)
	d.fill(box{plot.left, plot.bottom, plot.right, plot.bottom}, d.colors.faint)
	return plot, x, y
}

// xMarks draws marks on a horizontal axis, each label on a line of its own.
func (d *drawing) xMarks(plot box, x scale, marks []Mark) {
	for i, mark := range marks {
		at := x.place(mark.At)
		d.painter.Line(paint.Path{position(at, plot.top), position(at, plot.bottom)}, 1, d.colors.text, 3, 3)
		y := plot.top + lineHeight*(float64(i)+0.5)
		left, width := at+gap, d.measure(mark.Label)
		if at > plot.middle().x {
			left = at - gap - width
		}
		if mark.Label != "" {
			d.fill(box{left, y - textSize/2, left + width, y + textSize/2}, paint.Faded(d.colors.background, 0xcc))
			d.write(mark.Label, left, y, leading, d.colors.text)
		}
	}
}

// yMarks draws marks on a vertical axis.
func (d *drawing) yMarks(plot box, y scale, marks []Mark) {
	for _, mark := range marks {
		at := y.place(mark.At)
		d.painter.Line(paint.Path{position(plot.left, at), position(plot.right, at)}, 1, d.colors.text, 3, 3)
		// The top belongs to the labels of the marks on the other axis.
		if at < plot.top+2*lineHeight {
			at = max(at, plot.top+lineHeight) + lineHeight
		}
		d.write(mark.Label, plot.right-gap, at-lineHeight/2, trailing, d.colors.text)
	}
}
