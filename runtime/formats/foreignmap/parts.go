package foreignmap

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"playbench/runtime/content"
)

// part is what one level has of a row: some cells, or some objects.
type part struct {
	Row
	// guessed is what it becomes if no rule says otherwise.
	guessed content.ImportedAs
	cells   iter.Seq[image.Point]
	objects []*Object
	// class is what its objects are called, whichever layer or property tells them apart.
	class string
	// mayBeArt is set for a layer whose name says walls but not collisions.
	mayBeArt bool
}

// partsOf lists a level's parts, with our guesses, in the order in which they cover each other.
func partsOf(level *Level, g *guesser) []*part {
	parts := slices.Concat(areaParts(level, g), singlesOf(level), objectParts(level, g))
	preferExactWalls(parts, level.Bounds.Size())
	findStart(parts)
	for _, p := range parts {
		p.guessed = p.Becomes
	}
	return parts
}

// areaParts makes one part of a class of tiles, on however many layers they lie.
func areaParts(level *Level, g *guesser) []*part {
	var parts []*part
	classes, gaps, passable := map[string]*part{}, gapsOf(level), passableLayers(level)
	for _, area := range level.Areas {
		p := &part{Row: Row{Kind: area.Kind, Name: area.Name, Becomes: g.guess(area)}, cells: area.Cells}
		isTile, isWall := area.Kind == KindTile, p.Becomes == content.AsWall
		ignored := isWall && passable[area.Layer] || !isWall && IsOff(area.Name)
		if isTile && ignored {
			continue
		}
		if area.Kind == KindLayer {
			p.mayBeArt = !slices.ContainsFunc(area.Hints, CollisionWords.In)
			// A layer of nothing but gaps was painted with whichever tile came to hand.
			rest := where(p.cells, func(cell image.Point) bool { return !gaps[area.Name][cell] })
			if isWall && count(rest) > 0 {
				p.cells = rest
			}
		}
		p.Count = count(p.cells)
		switch earlier := classes[area.Name]; {
		case p.Count == 0:
		case isTile && earlier != nil:
			earlier.cells, earlier.Count = Chain(earlier.cells, p.cells), earlier.Count+p.Count
		case isTile:
			classes[area.Name], parts = p, append(parts, p)
		default:
			parts = append(parts, p)
		}
	}
	return parts
}

// gapsOf finds, by layer, the cells whose tiles are doors or say that they do not block.
func gapsOf(level *Level) map[string]map[image.Point]bool {
	gaps := map[string]map[image.Point]bool{}
	for _, area := range level.Areas {
		isGap := PassageOf(area.Name) == Passable || Words("door 문").End(area.Name)
		if area.Kind != KindTile || !isGap {
			continue
		}
		if gaps[area.Layer] == nil {
			gaps[area.Layer] = map[image.Point]bool{}
		}
		for cell := range area.Cells {
			gaps[area.Layer][cell] = true
		}
	}
	return gaps
}

// passableLayers finds those on which no tile blocks: the layers that say so, and those above the hero.
func passableLayers(level *Level) map[string]bool {
	passable := map[string]bool{}
	for _, area := range level.Areas {
		if area.Kind != KindLayer {
			continue
		}
		said := Unsaid
		for _, hint := range area.Hints {
			said = cmp.Or(said, PassageOf(hint))
		}
		passable[area.Name] = said == Passable || said == Unsaid && overheadWords.In(area.Name)
	}
	return passable
}

// objectParts puts walls first, so that no wall hides a figure that stands in it.
func objectParts(level *Level, g *guesser) []*part {
	var walls, others []*part
	byRow := map[Row]*part{}
	for i := range level.Objects {
		o, row := &level.Objects[i], Row{Kind: KindObject}
		row.Name, row.Becomes = g.classify(o)
		p := byRow[row]
		if p == nil {
			p = &part{Row: row, class: cmp.Or(o.Class, o.Name, o.Layer)}
			byRow[row] = p
			if row.Becomes == content.AsWall {
				walls = append(walls, p)
			} else {
				others = append(others, p)
			}
		}
		p.objects = append(p.objects, o)
		p.Count++
	}
	return append(walls, others...)
}

// preferExactWalls takes a layer named "Walls" for art if most of it is walled by tiles, shapes or a layer of collisions.
// Its author has then said what blocks, and the rest of the layer is doorways and trim.
func preferExactWalls(parts []*part, size image.Point) {
	walled := make([]bool, size.X*size.Y)
	for _, p := range parts {
		if p.Becomes == content.AsWall && !p.mayBeArt {
			for cell := range where(p.covered(), func(cell image.Point) bool { return cell.In(image.Rectangle{Max: size}) }) {
				walled[cell.Y*size.X+cell.X] = true
			}
		}
	}
	isWalled := func(cell image.Point) bool { return walled[cell.Y*size.X+cell.X] }
	for _, p := range parts {
		if p.Becomes == content.AsWall && p.mayBeArt && 2*count(where(p.cells, isWalled)) > p.Count {
			p.Becomes = content.AsNothing
		}
	}
}

// findStart takes a plain "Spawn Point" for the hero's if the level has no other start. Several around a boss are its minions'.
func findStart(parts []*part) {
	const plainSpawn Words = "spawn spawnpoint point position pos location marker 출현 스폰 지점 위치"
	counts := map[content.ImportedAs]int{}
	for _, p := range parts {
		counts[p.Becomes] += p.Count
	}
	if counts[content.AsStart] > 0 || counts[content.AsBoss] > 0 && counts[content.AsSpawn] > 1 {
		return
	}
	for _, p := range parts {
		named := len(p.objects) > 0 && plainSpawn.Only(p.objects[0].Name) || plainSpawn.Only(cmp.Or(p.class, p.Name))
		if p.Becomes == content.AsSpawn && named {
			p.Becomes = content.AsStart
		}
	}
}

// covered is all the cells of the part's area or shapes.
func (p *part) covered() iter.Seq[image.Point] {
	if p.cells != nil {
		return p.cells
	}
	shapes := make([]iter.Seq[image.Point], len(p.objects))
	for i, o := range p.objects {
		shapes[i] = o.Cells
	}
	return Chain(shapes...)
}

func count(cells iter.Seq[image.Point]) (n int) {
	for range cells {
		n++
	}
	return n
}
