package mappane

import "fyne.io/fyne/v2"

// fillTool paints the cells of one kind that join the one pressed.
func fillTool() tool {
	return tool{
		label: "map.tool.fill", key: fyne.KeyF, paints: true,
		icon: "M6 1l13 11-9 9-9-9 6.5-7L4.5 2.5zM9.3 6.5L4 12h12zM20.5 14l2.5 5-1 2.5h-3L18 19z",
		drag: func(b *board, d drag) {
			if target := b.target(); d.previous == d.at {
				b.stroke(target.Paint(target.Region(d.at), d.from, d.at))
			}
		},
	}
}
