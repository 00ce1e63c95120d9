package mappane

import "fyne.io/fyne/v2"

// pickerTool takes a cell's kind, and its monster, shop or table, into the palette, or a rectangle of tiles as the stamp.
func pickerTool() tool {
	return tool{
		label: "map.tool.picker", key: fyne.KeyI,
		icon: "M18 1.5l4.5 4.5-3.5 3.5 1.5 1.5-2 2L11 5.5l2-2L14.5 5zM11.5 8.5l4 4L7 21H4l-1.5 1.5-1-1L3 20v-3z",
		drag: func(b *board, d drag) {
			if b.art.on {
				b.outline = d.span()
			}
		},
		drop: func(b *board, d drag) { b.target().pick(d) },
	}
}
