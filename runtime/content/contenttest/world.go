package contenttest

import (
	"image"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// World is the starter with 100 maps, by [Times], of 32×32 in a row, and 20 events on each.
// The way on is behind a door, whose key is in a chest, and the last map has the ending.
func World() *content.Project {
	const side, characters = 32, 16
	maps, p := Times(100), content.Starter()
	mapID := func(i int) content.ID[content.Map] { return content.ID[content.Map]("map-" + strconv.Itoa(i)) }
	cells := content.Cells{Grid: content.NewGrid(image.Pt(side, side), func(cell image.Point) content.Cell {
		if cell.X == side-2 && cell.Y > 0 {
			return content.CellWall
		}
		return content.CellEmpty
	})}
	var world content.List[content.Map]
	for i := range maps {
		number := strconv.Itoa(i)
		key := &content.Item{Entry: content.Entry[content.Item]{ID: content.ID[content.Item]("key-" + number)}, Sprite: "key"}
		flag := &content.Flag{Entry: content.Entry[content.Flag]{ID: content.ID[content.Flag]("met-" + number)}}
		p.Items, p.Flags = append(p.Items, key), append(p.Flags, flag)
		onward := content.NewPortal(image.Pt(side-1, 5), mapID(i+1), nil)
		if i == maps-1 {
			onward.Steps = []content.Step{{Ending: &content.EndingStep{Won: true}}}
		}
		events := []content.Event{
			content.NewChest(image.Pt(3, 3), key.ID, 10), content.NewDoor(image.Pt(side-2, 0), key.ID),
			onward, content.NewPortal(image.Pt(0, 5), mapID(max(0, i-1)), nil),
		}
		for n := range characters {
			events = append(events, talker(image.Pt(5+n, 2+n), flag.ID))
		}
		m := &content.Map{Use: content.MapForRPG, Cells: cells}
		m.ID, m.Name = mapID(i), locale.Plain("지도 "+number)
		for n, e := range events {
			e.ID += content.ID[content.Event]("-" + strconv.Itoa(n))
			m.Events = append(m.Events, &e)
		}
		world = append(world, m)
	}
	p.Maps, p.Defaults.Map = append(world, p.Maps[1:]...), mapID(0)
	return p
}

// talker is a character of seven steps, with a test and a choice.
func talker(cell image.Point, met content.ID[content.Flag]) content.Event {
	e := content.NewCharacter(cell)
	hello := e.Steps[0]
	choice := content.Step{Choice: &content.ChoiceStep{Speech: hello.Say.Speech, Answers: []content.Answer{
		{Text: locale.Both("Yes", "예"), Steps: []content.Step{{SetFlag: &content.FlagStep{Flag: met, On: true}}, hello}},
		{Text: locale.Both("No", "아니요"), Steps: []content.Step{hello}},
	}}}
	test := &content.IfStep{Then: []content.Step{hello}, Else: []content.Step{choice}}
	test.Test, test.Flag = content.TestFlag, met
	e.Steps = []content.Step{hello, {If: test}}
	return e
}
