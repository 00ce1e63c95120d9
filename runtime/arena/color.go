package arena

import (
	"slices"

	"playbench/runtime/content"
)

// SeatColor is a colour that differs from those of the nine seats after it.
func SeatColor(seat int) content.Color {
	return [MaxRobots]content.Color{
		"#4f9dde", "#e5604d", "#6cc551", "#f2c14e", "#b57edc", "#3ccfc0", "#f28dbb", "#f28f3b", "#c9ced6", "#a9825a",
	}[seat%MaxRobots]
}

// Colors gives each entrant its own colour, or a free one if it has none or an
// earlier seat has taken it.
func Colors(entrants []Entrant) []content.Color {
	var colors []content.Color
	for _, entrant := range entrants {
		color := entrant.Color
		for spare := 0; spare < MaxRobots && (color == "" || slices.Contains(colors, color)); spare++ {
			color = SeatColor(spare)
		}
		colors = append(colors, color)
	}
	return colors
}
