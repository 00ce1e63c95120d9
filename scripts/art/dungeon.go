package main

import (
	"math"

	"playbench/runtime/content"
)

func lava(x, y, frame int) ink {
	crust := boulders(fire.at(3), 2, 3, 2)(x, y).level
	if crust == 1 {
		return fire.at(4 + round(0.6*math.Sin(2*math.Pi*(float64(frame)/3+float64(x+y)/side))+0.1))
	}
	return fire.at([...]int{2: 3, 3: 2, 4: 3}[crust])
}

func crystals(c *canvas) {
	for _, p := range [...][4]float64{{4, 14, 2, 6}, {12, 14, 13.5, 5}, {8, 15, 7.5, 1}} {
		x, y, tipX, tipY := p[0], p[1], p[2], p[3]
		shard := poly(x-2, y, tipX-2.4, tipY+3, tipX, tipY, tipX+2.4, tipY+3, x+2, y)
		c.contact(shard, 2)
		c.fill(shard, water.at(3))
		c.fill(shard.and(poly(x-4, y, tipX-4, tipY, tipX, tipY, x, y)), water.at(5))
		c.dot(int(tipX)-1, int(tipY)+2, water.at(6))
	}
	c.stand(oval(9, 14, 7, 2))
}

func brazier(c *canvas, frame int) {
	c.slab(rect(6, 21, 4, 7).or(rect(3, 27, 10, 4)), stone.at(3))
	c.form(oval(8, 17, 7, 5).and(rect(0, 16, side, 8)), gold.at(3))
	c.fill(oval(8, 16.5, 6.5, 2), gold.at(4))
	c.stand(oval(9, 30, 7, 2))
	c.put(2, 4, flame(12, 14, frame))
}

func circleOfRunes(c *canvas, frame int) {
	glow := teal.at(4 + frame%2 + frame/2*2)
	for _, r := range [...]float64{23, 18} {
		c.fill(oval(24, 24, r, r).minus(oval(24, 24, r-1, r-1)), glow)
	}
	point := func(turn, r float64) (x, y int) {
		return round(23.5 + r*math.Sin(turn)), round(23.5 - r*math.Cos(turn))
	}
	for i := range 5 {
		x, y := point(float64(i)*2*math.Pi/5, 17)
		toX, toY := point(float64(i+2)*2*math.Pi/5, 17)
		c.line(glow.plus(-1), x, y, toX, toY)
	}
	for i := range 20 {
		x, y := point(float64(i)*math.Pi/10, 20)
		c.dot(x, y, teal.at(6-(i+frame)%3))
	}
}

func rails(c *canvas, j joins, _ int) {
	for _, d := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if !j.has(d[0], d[1]) {
			continue
		}
		track := texture(func(x, y int) ink {
			switch {
			case (x-side/2)*(d[0]+d[1]) < -4 || y < 2 || y > 13:
				return ink{}
			case y == 4 || y == 10:
				return steel.at(3)
			case y == 5 || y == 11:
				return steel.at(1)
			}
			return [...]ink{{}, wood.at(3), wood.at(1), {}}[x%4]
		})
		if d[0] == 0 {
			track = track.turned()
		}
		c.paint(everywhere, track)
	}
}

func dungeonSheet() *sheet {
	s := newSheet("Dungeon and cave|던전과 동굴")
	paths, walls, sides := content.LevelPaths, content.LevelWalls, content.JoinSides
	s.floor("Flagstones|판석", 7, func(c *canvas, variant int) {
		c.paint(everywhere, flagstones(slate.at(4), 8+variant%4/3*8, variant))
		worn := [...]string{4: "..2.... ..32... ...2.3. ...322. ....2..", 5: ".cd.. cdcc. .cc.c", 6: "65. 432 .22"}
		c.grid(2+variant%3*3, 5, worn[variant], slate, teal)
	})
	s.floor("Cave floor|동굴 바닥", 7, func(c *canvas, variant int) {
		c.paint(everywhere, mottled(rock.at(4), 2*variant))
		worn := [...]string{4: ".55. 5443 .222", 5: "33..... ..33.3. ....3.. ....33.", 6: "5.... 2..54 ...22"}
		c.grid(3+variant%3*2, 6, worn[variant], rock)
	})
	masonry := bricks(stone.at(3), 8, 4)
	wall := raised{plain(slate.at(1)), masonry, 12, 0, 0, []ink{stone.at(5), stone.at(3), slate.at(0)}}
	s.terrain(terrain{name: "Brick wall|벽돌 벽", level: walls, blocks: true, draw: wall.draw})
	crags := boulders(rock.at(3), 3, 2, 2)
	cave := raised{boulders(rock.at(1), 2, 2, 1).darkest(1), crags, 11, 5, 1.5, []ink{rock.at(5), rock.at(3), rock.at(2)}}
	s.terrain(terrain{name: "Cave wall|동굴 벽", level: walls, blocks: true, draw: cave.draw})
	s.terrain(terrain{name: "Water|물", level: paths, blocks: true, frames: 3, draw: pool(slate, ripples(water.at(2)))})
	s.terrain(terrain{name: "Lava|용암", level: paths, blocks: true, frames: 3, glow: fireLight, draw: pool(rock, lava)})
	s.terrain(terrain{name: "Pit|낭떠러지", level: paths, blocks: true, draw: pit})
	s.terrain(terrain{name: "Moss|이끼", level: paths, draw: patch(mottled(pine.at(3), 5))})
	s.terrain(terrain{name: "Carpet|양탄자", level: paths, draw: carpet(crimson)})
	s.terrain(terrain{name: "Rails|선로", level: paths, joins: sides, draw: rails})
	addTorch(s)
	s.moving("Brazier|화로", "^ x", 3, brazier)
	s.shine(0, 0, 5, fireLight)
	s.thing("Crystals|수정", "x", crystals)
	s.shine(0, 0, 3, magicLight)
	s.moving("Magic circle|마법진", "... ... ...", 3, circleOfRunes)
	s.shine(1, 1, 4, magicLight)
	s.thing("Pillar|기둥", "^ x", pillar(stone))
	s.thing("Statue|석상", "^ x", statue)
	addRelics(s)
	s.thing("Rock|돌", "x", boulder(rock))
	s.thing("Boulder|바위", "xx xx", boulder(rock))
	addStairs(s, stone)
	s.thing("Steps|돌계단", "o", steps(stone))
	addBridges(s)
	addStores(s)
	return s
}

// darkest keeps a texture from being lighter than a level.
func (t texture) darkest(level int) texture {
	return func(x, y int) ink { return t(x, y).ramp.at(min(t(x, y).level, level)) }
}

func pit(c *canvas, j joins, _ int) {
	inside := func(x, y int) bool { return j.ragged(x, y, 4, 1.4) > 0 }
	c.paint(everywhere, func(x, y int) ink {
		if !inside(x, y) {
			return ink{}
		}
		for below := 1; below < 10; below++ {
			if !inside(x, y-below) {
				return boulders(slate.at(3), 3, 2, 1)(x, y).plus(-below / 3)
			}
		}
		return slate.at(0)
	})
}

func addRelics(s *sheet) {
	s.thing("Altar|제단", "^^ xx", func(c *canvas) {
		c.paint(rect(3, 22, 26, 9), bricks(stone.at(3), 8, 4))
		c.slab(rect(1, 14, 30, 9), stone.at(5))
		c.slab(rect(10, 14, 12, 13), purple.at(3))
		c.box(11, 24, 10, 1, gold.at(4))
		c.form(oval(16, 13, 4, 4), water.at(4))
		c.dot(14, 11, water.at(6))
		c.gridPair(4, 9, ".F .G .6 .6 .5 ed", plaster, gold, fire)
		c.stand(rect(4, 27, 28, 5))
	})
	s.shine(0, 1, 3, magicLight)
	s.thing("Coffin|관", "x x", func(c *canvas) {
		lid := poly(5, 2, 11, 2, 15, 9, 12, 27, 4, 27, 1, 9)
		c.fill(lid.moved(0, 3), stone.at(2))
		c.slab(lid, stone.at(4))
		c.slab(rect(7, 6, 2, 14).or(rect(4, 9, 8, 2)), gold.at(4))
		c.stand(lid.moved(2, 5))
	})
	s.thing("Banner|깃발", ".", func(c *canvas) {
		c.slab(poly(4, 4, 12, 4, 12, 15, 8, 12, 4, 15), crimson.at(3))
		c.grid(3, 3, "5444444443 .......... .......... ....54.... ...5443... ....43....", gold)
		c.outline()
	})
	s.thing("Iron bars|쇠창살", "x", func(c *canvas) {
		c.paint(everywhere, func(x, y int) ink {
			if y%11 == 2 || y%11 == 3 {
				return steel.at(7 - 2*(y%11))
			}
			return [...]ink{{}, steel.at(3), steel.at(1), {}}[x%4]
		})
	})
	s.thing("Bones|뼈", ".", func(c *canvas) {
		c.grid(2, 3, ".6655. 665554 6k5k54 555443 .5.4..", plaster)
		c.grid(7, 9, ".....65 ...554. 6554... .4.....", plaster)
		c.outline()
	})
	s.thing("Rubble|돌 부스러기", ".", func(c *canvas) {
		for _, at := range [...][2]int{{2, 3}, {10, 6}, {5, 11}} {
			c.grid(at[0], at[1], ".54. 4432 1111", stone)
		}
	})
	s.thing("Cobweb|거미줄", ".", func(c *canvas) {
		c.line(steel.at(3), 13, 0, 9, 4, 4, 9, 0, 13)
		c.line(steel.at(3), 7, 0, 5, 2, 2, 5, 0, 7)
		c.line(steel.at(4), 11, 5, 0, 0, 5, 11)
	})
	s.thing("Stalagmite|석순", "^ x", func(c *canvas) {
		c.rough(poly(1, 30, 4, 20, 7, 7, 9, 7, 12, 22, 15, 30, 8, 31), rock.at(4), streaks(4, 2, 0.7))
		c.stand(oval(9, 30, 7, 2))
	})
	s.thing("Mine cart|광차", "x", func(c *canvas) {
		c.rough(oval(8, 5, 5.5, 3.5), gold.at(4), streaks(2, 2, 1.4))
		c.slab(poly(1, 6, 15, 6, 13, 13, 3, 13), steel.at(2))
		c.box(1, 6, 14, 1, steel.at(4))
		c.gridPair(3, 11, ".33. 3103 3002 .22.", steel)
		c.stand(oval(9, 14, 7, 2))
	})
}
