package main

import (
	"math"

	"playbench/runtime/content"
)

func lawn(c *canvas, variant int) {
	c.fill(everywhere, grass.at(4))
	blades := [...]string{"5.5 353 .3.", "5. 35 .3", "3.3 .3.", ".5. 53.", "5", "3"}
	for i := range 6 {
		x, y := i%2*7+int(7*noise(i, variant, 1)), i/2*5+int(4*noise(i, variant, 2))
		c.grid(x, y, blades[(i+variant*5)%len(blades)], grass)
	}
	switch variant {
	case 4:
		c.grid(4, 5, "..6..5. 5.5.53. 35353.5 .32323. ..222..", grass)
	case 5:
		c.grid(3, 3, ".w. wfw .w2", grass, gold)
		c.grid(10, 9, "w 2", grass)
	case 6:
		c.grid(6, 8, ".fe. eddc 2cc2", grass, stone)
	case 7:
		c.grid(8, 4, "f.. 2.f ..2", grass, gold)
	}
}

func lawnTexture() texture {
	c := newCanvas(side, side)
	lawn(c, 1)
	return func(x, y int) ink { return c.at(mod(x, side), mod(y, side)) }
}

func crops(x, y int) ink {
	sprout := newCanvas(8, 8)
	sprout.paint(everywhere, func(_, y int) ink { return dirt.at([...]int{2, 2, 3, 3, 2, 2, 2, 1}[y]) })
	sprout.grid(1, 0, ".5.65. 356543 245432 .2321.", leaf)
	return sprout.at(mod(x, 8), mod(y, 8))
}

func foliage(level int) texture {
	return func(x, y int) ink { return boulders(leaf.at(level), 4, 4, 1)(x, y) }
}

func tree(r ramp, level float64) func(*canvas) {
	return func(c *canvas) {
		w, h := float64(c.w), float64(c.h)
		trunk := limb(w/2, h/2, w/12, w/2, h-5, w/13).or(limb(w/2, h-8, w/15, w/2-w/9, h-3.5, 1.2).paired(w / 2))
		c.rough(trunk, wood.at(3), streaks(1, 4, 0.8))
		c.shade(rect(0, 0, w, h-10), -2)
		c.crown(w/2, (h-10)/2+1, w/2-1.5, (h-10)/2-1, 3+w/16, r, level)
		c.stand(oval(w/2+1, h-5, w/2-3, 4.5))
	}
}

func fir(c *canvas) {
	w, h := float64(c.w), float64(c.h)
	c.form(rect(w/2-2, h-10, 4, 8), wood.at(2))
	tiers := c.h / 10
	for i := tiers; i > 0; i-- {
		share := float64(i) / float64(tiers)
		low, half := 4+(h-11)*share, (w/2-1)*(0.25+0.75*share)
		high := max(1, low-h/2.6)
		bough := shape(func(x, y float64) bool {
			out := math.Abs(x-w/2) / half
			return y > high+out*(low-high-2) && y < low-2.5*out*out+float64(int(x)%3%2) && out < 1
		})
		c.shade(bough.moved(0, 2), -2)
		c.paint(bough, func(x, y int) ink {
			across, down := (float64(x)-w/2)/half, (float64(y)-high)/(low-high)
			return pine.at(round(2.4 - 1.8*across + 1.5*down + 1.6*(noise(x+int(across*float64(y)/3), y/2, 1)-0.5)))
		})
	}
	c.stand(oval(w/2+1, h-3.5, w/2-2, 3.5))
}

func flowers(petals ramp) func(*canvas) {
	return func(c *canvas) {
		for _, at := range [...][2]int{{1, 1}, {9, 2}, {4, 9}, {11, 9}} {
			c.grid(at[0], at[1], ".56. 5FF4 4EF3 .33. dcbd .bb.", petals, leaf, gold)
		}
	}
}

func well(c *canvas) {
	c.paint(rect(5, 21, 22, 6).or(oval(16, 26, 11, 4.5)), bricks(stone.at(3), 6, 3))
	c.slab(oval(16, 21, 11, 4.5), stone.at(5))
	c.fill(oval(16, 21, 8, 2.6), water.at(0))
	c.box(13, 22, 6, 1, water.at(2))
	c.slab(rect(5, 9, 2, 13).paired(16), wood.at(3))
	c.grid(14, 11, "..5. ..4. ..4. 5443 4332 .22.", wood)
	c.paint(poly(2, 12, 6, 1, 26, 1, 30, 12), shingles(red.at(3)))
	c.slab(rect(6, 1, 20, 2), red.at(5))
	c.stand(oval(18, 28, 13, 4))
}

func fountain(c *canvas, frame int) {
	c.paint(oval(24, 33, 22, 13), bricks(stone.at(3), 6, 4))
	c.slab(oval(24, 28, 22, 13), stone.at(5))
	c.fill(oval(24, 28, 18, 10), stone.at(2))
	c.paint(oval(24, 28, 18, 10).and(oval(24, 31, 18, 10)), func(x, y int) ink {
		ring := math.Hypot(float64(x)-23.5, (float64(y)-29)*1.9)
		return water.at(3 + map[bool]int{true: 1}[mod(int(ring)-2*frame, 6) == 0])
	})
	c.form(rect(21, 16, 6, 12).or(oval(24, 29, 5, 2.6)), stone.at(4))
	c.form(oval(24, 16, 9, 4.5), stone.at(4))
	c.fill(oval(24, 14.6, 7, 2.2), water.at(4))
	c.stand(oval(26, 37, 22, 11))
	jets := limb(24, 14, 1.2, 24, 4, 1.2).or(limb(23, 5, 0.8, 19, 2, 0.8, 15, 10, 0.8, 13, 28, 0.8).paired(24))
	c.paint(jets, func(x, y int) ink { return water.at(5 + mod(y-frame+x/24, 3)/2) })
	c.gridPair(10, 27+frame%2, "6.5.6 .666.", water)
}

func stall(c *canvas) {
	c.slab(rect(3, 8, 2, 22).paired(24), wood.at(3))
	c.paint(rect(2, 24, 44, 7), planks(wood.at(3), 0))
	c.slab(rect(2, 18, 44, 7), wood.at(5))
	for i, colour := range [...]ramp{crimson, leaf, gold, purple} {
		c.grid(6+i*9, 17, "..54.54. .5435432 54354322 a322322a abbbbbba", colour, wood)
	}
	c.paint(rect(2, 2, 44, 4), func(x, _ int) ink { return [...]ink{blue.at(4), plaster.at(6)}[(x-2)/4%2] })
	awning(c, 2, 5, 44, blue)
	c.stand(rect(4, 22, 44, 10))
}

func townSheet() *sheet {
	s := newSheet("Town and field|마을과 들판")
	paths, walls := content.LevelPaths, content.LevelWalls
	s.floor("Grass|풀밭", 8, lawn)
	s.terrain(terrain{name: "Dirt road|흙길", level: paths, draw: patch(mottled(dirt.at(4), 1))})
	paving := bordered(boulders(plaster.at(3), 3, 4, 1), 4, plaster.at(1), plaster.at(4), plaster.at(2))
	s.terrain(terrain{name: "Paving|돌길", level: paths, draw: paving})
	s.terrain(terrain{name: "Water|물", level: paths, blocks: true, frames: 3, draw: pool(dirt, ripples(water.at(3)))})
	s.terrain(terrain{name: "Sand|모래", level: paths, draw: patch(mottled(sand.at(4), 2))})
	s.terrain(terrain{name: "Long grass|긴 풀", level: paths, draw: patch(longGrass)})
	s.terrain(terrain{name: "Field|밭", level: paths, draw: bordered(crops, 3, dirt.at(2))})
	s.terrain(terrain{name: "Woods|숲", level: walls, blocks: true, draw: woods})
	crags := boulders(rock.at(4), 3, 2, 2)
	cliff := raised{lawnTexture(), crags, 10, 7, 1.6, []ink{{}, {}, grass.at(2), grass.at(5)}}
	s.terrain(terrain{name: "Cliff|절벽", level: walls, blocks: true, hollow: true, draw: cliff.draw})
	face := upright(boulders(rock.at(4), 2, 2, 2), rock.at(2), rock.at(0))
	s.terrain(terrain{name: "Rock face|암벽", level: walls, joins: content.JoinSides, blocks: true, draw: face})
	s.terrain(terrain{name: "Hedge|산울타리", level: walls, blocks: true, draw: raised{foliage(4), foliage(2), 6, 4, 1.4, nil}.draw})
	rampart := raised{flagstones(stone.at(4), 8, 1), bricks(stone.at(3), 8, 4), 10, 0, 0, []ink{stone.at(6), stone.at(5)}}
	s.terrain(terrain{name: "Stone wall|돌담", level: walls, blocks: true, draw: rampart.draw})
	s.terrain(terrain{name: "Fence|울타리", level: walls, joins: content.JoinSides, blocks: true, draw: fence})
	s.putLast("long-grass", "rock-face")
	addHouses(s)
	addPlants(s)
	addStreetFurniture(s)
	return s
}

func longGrass(x, y int) ink {
	clump := newCanvas(8, 8)
	clump.fill(everywhere, grass.at(3))
	clump.grid(0, 1, "...6.... .5.5..5. .5.5.54. 24454442 22434322 .211112.", grass)
	return clump.at(mod(x+mod(y, side)/8*4, 8), mod(y, 8))
}

func addPlants(s *sheet) {
	s.thing("Oak|참나무", "^^^ ^^^ .x.", tree(leaf, 3.4))
	s.thing("Tree|나무", "^^ ^^ xx", tree(leaf, 3.7))
	s.thing("Cherry tree|벚나무", "^^^ ^^^ .x.", tree(pink, 3.8))
	s.thing("Maple|단풍나무", "^^ ^^ xx", tree(red, 3.6))
	s.thing("Fir|전나무", "^^ ^^ xx", fir)
	s.thing("Young fir|어린 전나무", "^ x", fir)
	s.thing("Bush|덤불", "x", func(c *canvas) {
		c.crown(8, 8, 6.5, 6, 3, leaf, 3.8)
		c.stand(oval(9, 13, 7, 3))
	})
	s.thing("Stump|그루터기", "x", func(c *canvas) {
		c.rough(poly(4, 6, 12, 6, 12, 11, 15, 14, 9, 15, 1, 14, 4, 11), wood.at(3), streaks(1, 4, 1))
		c.grid(4, 3, "..5555.. 55644655 56455465 .564465. ..5555..", wood)
		c.stand(oval(9, 14, 7, 2))
	})
	s.thing("Red flowers|빨간 꽃", ".", flowers(crimson))
	s.thing("White flowers|흰 꽃", ".", flowers(steel))
	s.thing("Blue flowers|파란 꽃", ".", flowers(blue))
	s.thing("Mushrooms|버섯", ".", func(c *canvas) {
		c.grid(2, 4, ".4543. 45w432 3333w2 ..fd.. ..ec..", crimson, plaster)
		c.grid(10, 9, ".54. 4w32 .fd.", crimson, plaster)
		c.stand(oval(6, 10, 4, 1.4))
	})
	s.thing("Lily pads|연잎", ".", func(c *canvas) {
		c.slab(oval(5, 5, 4, 2.8).or(oval(11, 11.5, 3.6, 2.4)).minus(poly(5, 5, 10, 3, 10, 6)), leaf.at(4))
		c.grid(9, 8, "6.6 565 .3.", pink)
	})
	s.thing("Rock|돌", "x", boulder(stone))
	s.thing("Boulder|바위", "xx xx", boulder(stone))
}

func addStreetFurniture(s *sheet) {
	addBridges(s)
	s.thing("Steps|돌계단", "o", steps(stone))
	s.thing("Cave mouth|동굴 입구", "o", func(c *canvas) {
		c.slab(arch(0, 2, 16, 14), rock.at(4))
		c.fill(arch(2, 4, 12, 12), rock.at(1))
		c.fill(arch(3, 5, 10, 10), slate.at(0))
	})
	s.thing("Well|우물", "xx xx", well)
	s.moving("Fountain|분수", "xxx xxx xxx", 3, fountain)
	s.thing("Market stall|노점", "^^^ xxx", stall)
	s.thing("Street lamp|가로등", "^ x", func(c *canvas) {
		c.slab(rect(7, 11, 2, 17).or(rect(5, 27, 6, 3)), steel.at(2))
		c.grid(4, 2, "...32... ..3221.. 33222111 .1fggf1. .1gggf1. .1fgfe1. .1effe1. ..2211..", steel, gold)
		c.stand(oval(9, 30, 5, 2))
	})
	s.shine(0, 0, 4, lampLight)
	s.thing("Bench|벤치", "xx", func(c *canvas) {
		c.box(4, 3, 2, 12, wood.at(1))
		c.box(26, 3, 2, 12, wood.at(1))
		c.slab(rect(2, 2, 28, 4), wood.at(4))
		c.slab(rect(2, 8, 28, 4), wood.at(5))
		c.stand(rect(4, 11, 27, 5))
	})
	s.thing("Statue|석상", "^ x", statue)
	s.thing("Gravestone|묘비", "x", func(c *canvas) {
		c.slab(arch(3, 1, 10, 13), stone.at(4))
		c.slab(rect(2, 12, 12, 3), stone.at(3))
		c.grid(6, 4, ".22. 2222 .22. .22. .22.", stone)
		c.stand(oval(10, 14, 6, 2))
	})
	s.thing("Haystack|건초 더미", "x", func(c *canvas) {
		c.rough(blob(1, 16, 2, 5, 8, 0, 14, 5, 15, 16), straw.at(4), streaks(1, 3, 1))
		c.stand(oval(9, 14, 7, 2))
	})
	s.moving("Campfire|모닥불", "x", 3, func(c *canvas, frame int) {
		c.form(limb(2.5, 13, 1.5, 13, 10, 1.5), wood.at(3))
		c.form(limb(13.5, 13, 1.5, 3, 10, 1.5), wood.at(3))
		c.stand(oval(8, 13, 8, 3))
		c.put(2, 0, flame(12, 12, frame))
	})
	s.shine(0, 0, 5, fireLight)
	addTorch(s)
	addStores(s)
}
