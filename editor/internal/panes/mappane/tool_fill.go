package mappane

import "fyne.io/fyne/v2"

// fill paints the cells of one kind that join the one pressed.
type fill struct{}

func fillKind() toolKind {
	return toolKind{
		tool: fill{}, label: "map.tool.fill", key: fyne.KeyF, paints: true,
		icon: "M6 1l13 11-9 9-9-9 6.5-7L4.5 2.5zM9.3 6.5L4 12h12zM20.5 14l2.5 5-1 2.5h-3L18 19z",
	}
}

func (fill) drag(b *board, d drag) {
	if d.previous == d.at {
		b.stroke(b.medium().paint(b.medium().region(d.at), d))
	}
}

func (fill) drop(*board, drag) {}
