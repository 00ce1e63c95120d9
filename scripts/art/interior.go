package main

import "playbench/runtime/content"

func wallpaper(x, y int) ink {
	switch {
	case mod(x, side) == 0:
		return wood.at(3)
	case mod(x, side) == 1:
		return wood.at(2)
	case mod(x, side) == 2:
		return plaster.at(3)
	}
	return mottled(plaster.at(4), 4)(x, y)
}

func carpet(r ramp) func(*canvas, joins, int) {
	weave := func(x, y int) ink {
		dx, dy := mod(x, 8)-4, mod(y, 8)-4
		if max(dx, -dx)+max(dy, -dy) == 2 {
			return r.at(3)
		}
		return r.at(2)
	}
	return bordered(weave, 0, r.at(1), r.at(2), gold.at(4), r.at(1), r.at(3))
}

// cabinet is the body of a tall piece of furniture, two cells high.
func cabinet(c *canvas) {
	c.slab(rect(1, 6, c.w-2, 24), wood.at(3))
	c.slab(rect(1, 2, c.w-2, 5), wood.at(4))
	c.stand(rect(2, 26, c.w-2, 6))
}

func shelves(goods func(c *canvas, x, y int)) func(*canvas) {
	return func(c *canvas) {
		cabinet(c)
		for y := 8; y < 26; y += 7 {
			c.box(3, y, c.w-6, 6, wood.at(0))
			c.box(3, y+6, c.w-6, 1, wood.at(5))
			for x := 3; x < c.w-6; x += 5 {
				goods(c, x, y)
			}
		}
	}
}

func anyColour(x, y int) ramp {
	return [...]ramp{crimson, blue, teal, gold, purple, plaster}[int(6*noise(x, y, 3))]
}

func books(c *canvas, x, y int) {
	c.grid(x, y, "..... 43..D 43ecD 52ecF 43fdD 32dbC", anyColour(x, y), anyColour(x+1, y), anyColour(x+2, y))
}

func bottles(c *canvas, x, y int) { c.grid(x+1, y+1, ".d. .w. 543 643 432", anyColour(x, y), wood) }

func bed(cover ramp) func(*canvas) {
	return func(c *canvas) {
		c.slab(rect(1, 1, 14, 8), wood.at(3))
		c.slab(rect(1, 6, 14, 22), plaster.at(4))
		c.slab(rect(3, 6, 10, 5), steel.at(5))
		c.slab(rect(1, 13, 14, 15), cover.at(3))
		c.shade(func(x, y float64) bool { return y > 16 && y < 26 && x > 2 && x < 14 && (int(x+1)/3+int(y)/3)%2 == 0 }, 1)
		c.slab(rect(1, 13, 14, 3), plaster.at(5))
		c.slab(rect(1, 26, 14, 5), wood.at(3))
		c.stand(rect(3, 8, 13, 24))
	}
}

func table(c *canvas) {
	c.slab(rect(2, c.h-7, 3, 6).paired(float64(c.w)/2), wood.at(2))
	c.box(1, c.h-7, c.w-2, 3, wood.at(2))
	c.slab(rect(1, 1, c.w-2, c.h-7), wood.at(5))
	if c.h > side {
		c.slab(rect(8, 1, c.w-16, c.h-4), plaster.at(5))
		c.box(9, c.h-6, c.w-18, 1, crimson.at(3))
	}
	c.stand(rect(2, c.h-6, c.w-2, 6))
}

func chair(c *canvas) {
	c.grid(4, 1, `54...... 43...... 43...... 43...... 43...... 43eeeed. 43edddc. 43dddcc.
		45555553 32222221 32....21 32....21 21....11`, wood, crimson)
	c.stand(oval(9, 14, 6, 2))
}

func fireplace(c *canvas, frame int) {
	c.paint(rect(5, 0, 22, 10), bricks(stone.at(3), 6, 4))
	c.paint(rect(2, 10, 28, 20), bricks(stone.at(4), 6, 4))
	c.slab(rect(1, 8, 30, 4), wood.at(4))
	c.fill(arch(7, 14, 18, 16), rock.at(0))
	c.put(9, 16, flame(14, 12, frame))
	c.form(limb(10, 28, 1.4, 22, 28, 1.4), wood.at(2))
	c.stand(rect(3, 28, 29, 4))
}

func counter(c *canvas, j joins, frame int) {
	raised{planks(wood.at(5), 0), planks(wood.at(3), 1).turned(), 7, 0, 0, []ink{wood.at(6)}}.draw(c, j, frame)
}

func interiorSheet() *sheet {
	s := newSheet("Interior|실내")
	paths, walls, sides := content.LevelPaths, content.LevelWalls, content.JoinSides
	s.floor("Floorboards|마루", 4, func(c *canvas, variant int) { c.paint(everywhere, planks(dirt.at(3), variant)) })
	s.floor("Stone floor|돌바닥", 4, func(c *canvas, variant int) { c.paint(everywhere, flagstones(stone.at(4), 8, variant)) })
	s.floor("Marble floor|대리석 바닥", 1, func(c *canvas, _ int) {
		checks := [...]ink{plaster.at(4), steel.at(3)}
		c.paint(everywhere, func(x, y int) ink { return flagstones(checks[(x/8+y/8)%2], 8, 2)(x, y) })
	})
	top := raised{plain(slate.at(0)), plain(slate.at(0)), 0, 0, 0, []ink{wood.at(4), wood.at(3), wood.at(1)}}
	s.terrain(terrain{name: "Wall top|벽 윗면", level: walls, blocks: true, draw: top.draw})
	panelling := []ink{wood.at(5), wood.at(2), wood.at(3), wood.at(3), wood.at(3), wood.at(2), wood.at(0)}
	s.terrain(terrain{name: "Plaster wall|회벽", level: walls, joins: sides, blocks: true, draw: upright(wallpaper, panelling...)})
	masonry := upright(bricks(stone.at(4), 8, 4), stone.at(5), stone.at(2), stone.at(0))
	s.terrain(terrain{name: "Stone wall|돌벽", level: walls, joins: sides, blocks: true, draw: masonry})
	boards := upright(planks(wood.at(3), 1).turned(), wood.at(4), wood.at(2), wood.at(0))
	s.terrain(terrain{name: "Wooden wall|나무 벽", level: walls, joins: sides, blocks: true, draw: boards})
	s.terrain(terrain{name: "Counter|계산대", level: walls, blocks: true, draw: counter})
	s.terrain(terrain{name: "Red carpet|빨간 양탄자", level: paths, draw: carpet(crimson)})
	s.terrain(terrain{name: "Green carpet|초록 양탄자", level: paths, draw: carpet(teal)})
	addFurniture(s)
	addOrnaments(s)
	addStairs(s, wood)
	addStores(s)
	return s
}

func addFurniture(s *sheet) {
	s.thing("Red bed|빨간 침대", "x x", bed(crimson))
	s.thing("Blue bed|파란 침대", "x x", bed(blue))
	s.thing("Dining table|식탁", "xx xx", table)
	s.thing("Small table|작은 탁자", "x", table)
	s.thing("Chair facing right|오른쪽을 보는 의자", ".", chair)
	s.thing("Chair facing left|왼쪽을 보는 의자", ".", func(c *canvas) {
		chair(c)
		*c = *c.mirrored()
	})
	s.thing("Bookcase|책장", "^^ xx", shelves(books))
	s.thing("Shelf of potions|약 선반", "^^ xx", shelves(bottles))
	s.thing("Wardrobe|옷장", "^ x", func(c *canvas) {
		cabinet(c)
		c.slab(rect(3, 9, 4, 13).paired(8), wood.at(4))
		c.slab(rect(3, 24, 10, 4), wood.at(4))
		c.gridPair(6, 15, "5 2", gold)
	})
	s.moving("Fireplace|벽난로", "xx xx", 3, fireplace)
	s.shine(0, 1, 5, fireLight)
	s.thing("Throne|왕좌", "^ x", func(c *canvas) {
		c.slab(arch(2, 5, 12, 20), gold.at(4))
		c.form(arch(4, 7, 8, 15), crimson.at(3))
		c.slab(rect(1, 20, 14, 10), gold.at(3))
		c.slab(rect(4, 20, 8, 6), crimson.at(4))
		c.grid(7, 3, "65 43", water)
		c.stand(rect(3, 27, 13, 5))
	})
	s.thing("Pillar|기둥", "^ x", pillar(plaster))
	s.thing("Potted plant|화분", "^ x", func(c *canvas) {
		c.form(poly(3, 23, 13, 23, 11, 31, 5, 31), red.at(4))
		c.box(7, 18, 2, 6, wood.at(2))
		c.crown(8, 14, 6.5, 7.5, 3, leaf, 3.8)
		c.stand(oval(9, 30, 6, 2))
	})
}

func addOrnaments(s *sheet) {
	s.thing("Window|창문", ".", func(c *canvas) {
		c.slab(rect(2, 2, 12, 12), wood.at(4))
		c.grid(4, 4, "665c5544 655c5444 554c4443 cccccccc 544c4433 444c4333 443c3333", sky, wood)
		c.gridPair(1, 1, "aaaaaaa 4342... 4342... 432.... 432.... 42..... FD..... 42..... 432.... 432.... 322....",
			crimson, wood, gold)
		c.outline()
	})
	s.thing("Painting|그림", ".", func(c *canvas) {
		c.slab(rect(1, 3, 14, 10), gold.at(3))
		c.grid(3, 5, "333333ww33 44d4444444 4ddc44ee44 dddccdeedd dccccddddc cccccccccc", sky, leaf)
		c.outline()
	})
	s.thing("Clock|시계", ".", func(c *canvas) {
		c.slab(oval(8, 7, 5.5, 5.5), wood.at(3))
		c.fill(oval(8, 7, 3.8, 3.8), plaster.at(6))
		c.line(steel.at(0), 8, 4, 8, 7, 6, 7)
		c.outline()
	})
	s.moving("Candle|촛불", ".", 2, func(c *canvas, frame int) {
		c.grid(5, 5, "..gf.. ..ge.. ..ge.. 554432 .3221.", gold, plaster)
		c.outline()
		c.grid(7, 1, [...]string{"4. 54 65 .3", ".4 45 56 3."}[frame], fire)
	})
	s.shine(0, 0, 3, lampLight)
	s.thing("Meal|음식", ".", func(c *canvas) {
		c.slab(oval(6, 7, 5, 3.2), steel.at(5))
		c.form(oval(6, 6, 3.2, 2), gold.at(3))
		c.grid(11, 2, "www. 4323 4323 321.", wood)
		c.outline()
	})
	s.thing("Open book|펼친 책", ".", func(c *canvas) {
		c.box(3, 3, 11, 7, crimson.at(2))
		c.grid(4, 2, "6665.5555 633545335 666545555 633545335 666545555 555444444", plaster)
		c.outline()
	})
	s.thing("Doormat|현관 깔개", "o", func(c *canvas) {
		c.slab(rect(1, 4, 14, 10), straw.at(3))
		c.slab(rect(4, 7, 8, 4), red.at(3))
	})
	addTorch(s)
}
