// Package contenttest makes projects and edits for tests and benchmarks.
package contenttest

import (
	"image"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Edited returns a project after a change, and panics if the change is refused.
func Edited(p *content.Project, build func(*content.Change)) *content.Project {
	c := p.Change()
	build(c)
	edited, _, err := c.Result()
	if err != nil {
		panic(err)
	}
	return edited
}

// Largest is the starter with a 1024×1024 first map, on which each of 10,000 monsters has a cell.
func Largest() *content.Project {
	p := content.Starter()
	big := *p.Maps.Find(p.Defaults.Map)
	for i := len(p.Monsters); i < content.MaxListEntries; i++ {
		m := *p.Monsters[0]
		m.ID, m.Name = content.ID[content.Monster]("m"+strconv.Itoa(i)), locale.Plain("몬스터 "+strconv.Itoa(i))
		p.Monsters = append(p.Monsters, &m)
	}
	for i, m := range p.Monsters {
		big.Objects = append(big.Objects, &content.Object{X: i%100*10 + 1, Y: i/100*10 + 1, Monster: m.ID})
	}
	big.Cells.Grid = content.NewGrid(image.Pt(content.MaxMapSide, content.MaxMapSide), func(cell image.Point) content.Cell {
		switch {
		case cell.X == content.MaxMapSide-1 && cell.Y == cell.X:
			return content.CellBoss
		case big.Objects.At(cell) != nil:
			return content.CellMonster
		case cell.X%10 == 5 && cell.Y%4 != 0:
			return content.CellWall
		}
		return content.CellEmpty
	})
	p.Maps[0] = &big
	return p
}

// RandomEdit makes one edit of any kind anywhere in the project, as some pane could.
// The change may refuse it.
func RandomEdit(t *rapid.T, c *content.Change) {
	n, _ := c.Project().At(content.Root)
	for {
		children := slices.Collect(n.Children())
		if len(children) == 0 || n.Parent() != nil && rapid.IntRange(0, 4).Draw(t, "stop") == 4 {
			break
		}
		n = children[rapid.IntRange(0, len(children)-1).Draw(t, "child")]
	}
	path := n.Path()
	switch kind := n.Type.Kind; {
	case n.Position() >= 0:
		editElement(t, c, n)
	case n.Field.Optional && kind == content.KindStruct:
		c.Include(path)
		if n.Present() && !n.Field.OneOf {
			c.Set(path, nil)
		}
	case kind.IsNumber() && n.Parent().Parent() != nil:
		c.SetNumber(path, min(max(content.Whole(rapid.IntRange(-50, 500).Draw(t, "number")), n.Field.Min), n.Field.Max))
	case kind == content.KindBool:
		c.Set(path, n.String() == "false")
	case kind == content.KindText:
		c.Set(path, locale.Plain(rapid.SampledFrom([]string{"", "슬라임", `"<a>\`, "=1+1"}).Draw(t, "text")))
	case kind == content.KindChoice:
		c.Set(path, rapid.SampledFrom(n.Type.Options).Draw(t, "option"))
	case kind == content.KindList:
		c.Add(path)
	case n.Type == content.TypeOf[content.Cells]():
		paint(t, c, content.ID[content.Map](n.Parent().Key()))
	}
}

func editElement(t *rapid.T, c *content.Change, n *content.Node) {
	switch rapid.IntRange(0, 3).Draw(t, "action") {
	case 0:
		c.Remove(n.Path())
	case 1:
		c.Duplicate(n.Path())
	case 2:
		if n.Type != content.TypeOf[content.Object]() { // Their order is that of their cells.
			c.Move(n.Path(), rapid.IntRange(0, n.Parent().Len()-1).Draw(t, "position"))
		}
	default:
		if n.Type.IsEntry() {
			c.Rename(n.Path(), rapid.SampledFrom([]string{"a", "b", "용"}).Draw(t, "id"))
		}
	}
}

func paint(t *rapid.T, c *content.Change, id content.ID[content.Map]) {
	at := image.Pt(rapid.IntRange(-2, 9).Draw(t, "x"), rapid.IntRange(-2, 9).Draw(t, "y"))
	cell := content.Cell(rapid.Uint8Range(0, uint8(content.CellWall)).Draw(t, "cell"))
	size := image.Pt(rapid.IntRange(1, 4).Draw(t, "width"), rapid.IntRange(1, 4).Draw(t, "height"))
	c.Paint(id, at, content.NewGrid(size, func(image.Point) content.Cell { return cell }))
	if cell == content.CellMonster && at.X >= 0 && at.Y >= 0 {
		c.PutObject(id, content.Object{X: at.X, Y: at.Y, Monster: c.Project().Defaults.Boss})
	}
}
