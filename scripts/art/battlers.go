package main

// The left eyes of monsters. Their ramp is the iris.
const (
	roundEye  = ".kk. kwwk kwkk kkkk k33k .kk."
	fierceEye = "kk... 5kkk. 56k5k .444."
	glowEye   = "44.. 565. .454"
)

func battlers() map[string]*canvas {
	all := map[string]*canvas{}
	for _, b := range []struct {
		name string
		w, h int
		draw func(*canvas)
	}{
		{"slime-large", 48, 48, slime}, {"bat-large", 56, 48, bat}, {"wolf-large", 60, 48, wolf},
		{"skeleton-large", 48, 56, skeleton}, {"ghost-large", 48, 48, ghost}, {"mushroom-large", 48, 48, mushroom},
		{"goblin-large", 48, 48, goblin}, {"spider-large", 56, 48, spider}, {"golem-large", 64, 64, golem},
		{"dragon-large", 96, 80, func(c *canvas) { dragon(c, crimson, sand, gold) }}, {"demon-large", 72, 64, demon},
		{"orc", 56, 56, orc}, {"serpent", 48, 56, serpent}, {"hornet", 48, 48, hornet}, {"treant", 64, 64, treant},
		{"evil-eye", 48, 48, evilEye}, {"dark-lord", 80, 80, darkLord}, {"dark-dragon", 96, 80, darkDragon},
	} {
		all[b.name] = newCanvas(b.w, b.h)
		b.draw(all[b.name])
		all[b.name].outline()
	}
	return all
}

// pair draws a form, and its mirror image lit from the same side.
func (c *canvas) pair(s shape, i ink) { c.form(s.paired(float64(c.w)/2), i) }

// maw is an open mouth with a tongue, and fangs along its top.
func (c *canvas) maw(s shape) {
	c.contact(s, 2)
	c.paint(s, func(x, y int) ink {
		switch {
		case !s.has(x, y-1) && x%3 != 0 || !s.has(x, y-2) && x%3 == 1:
			return steel.at(6)
		case !s.has(x, y+2) && s.has(x-2, y) && s.has(x+2, y):
			return crimson.at(3)
		}
		return crimson.at(0)
	})
}

// wings spreads skin between fingers that run from a wrist to some tips, on both sides. The last tip is at the body.
func (c *canvas) wings(hide, bone ink, shoulderX, shoulderY, x, y float64, tips ...float64) {
	corners, fingers := []float64{shoulderX, shoulderY, x, y}, limb(shoulderX, shoulderY, 2, x, y, 1.5)
	for i := 0; i < len(tips); i += 2 {
		corners = append(corners, tips[i], tips[i+1])
		if i+2 < len(tips) {
			corners = append(corners, (tips[i]+tips[i+2])*0.39+x*0.22, (tips[i+1]+tips[i+3])*0.39+y*0.22)
			fingers = fingers.or(limb(x, y, 1.2, (x+tips[i])/2-2, (y+tips[i+1])/2-1, 0.9, tips[i], tips[i+1], 0.6))
		}
	}
	c.pair(poly(corners...), hide)
	c.slab(fingers.paired(float64(c.w)/2), bone)
	c.pair(limb(x, y, 1.3, x+1, y-4, 0.5), plaster.at(5))
}

func slime(c *canvas) {
	c.form(oval(5, 45, 4, 2).or(oval(39, 14, 2.4, 2.4), oval(43, 21, 1.6, 1.6)), water.at(4))
	c.form(blob(3, 47, 8, 39, 6, 25, 16, 16, 31, 16, 41, 25, 40, 38, 48, 44, 42, 48, 30, 46, 20, 48), water.at(4))
	c.fill(oval(33, 25, 2.4, 2.4).minus(oval(33, 25, 1.2, 1.2)).or(oval(36, 31, 1, 1)), water.at(5))
	c.fill(oval(25, 40, 16, 4.5).minus(oval(24, 37.5, 18, 4.5)), water.at(5))
	c.fill(limb(12, 26, 1.2, 15, 22, 1.8, 21, 20, 0.8).or(oval(10.5, 30.5, 1, 1)), water.at(6))
	c.grid(16, 28, roundEye, water)
	c.grid(28, 28, roundEye, water)
	c.grid(20, 35, "1..11..1 .11..11.", water)
}

func bat(c *canvas) {
	c.wings(purple.at(2), purple.at(4), 23, 24, 13, 9, 2, 24, 9, 33, 17, 34, 25, 32)
	c.pair(limb(25, 34, 1.4, 24, 41, 0.8), purple.at(2))
	c.rough(oval(28, 29, 6.5, 8), purple.at(3), streaks(1, 3, 0.8))
	c.pair(poly(21, 19, 20, 6, 27, 14), purple.at(4))
	c.fill(poly(22, 16, 21.4, 9, 25, 14).paired(28), pink.at(3))
	c.form(oval(28, 20, 8, 7), purple.at(4))
	c.gridPair(22, 17, fierceEye, gold)
	c.maw(oval(28, 23, 4.4, 3.6).and(rect(0, 23, 56, 4)))
}

func wolf(c *canvas) {
	fur := streaks(3, 1, 0.7)
	c.rough(limb(13, 25, 2, 7, 21, 4.6, 4, 13, 3, 6, 7, 0.5), steel.at(3), fur)
	c.form(limb(20, 29, 3, 22, 37, 2, 20, 43, 1.6, 24, 45, 1.6).or(limb(40, 30, 3, 45, 38, 2, 49, 45, 2)), steel.at(2))
	c.rough(limb(16, 27, 6, 26, 27, 5.4, 35, 27, 8.4), steel.at(3), fur)
	c.rough(limb(15, 28, 5.6, 14, 35, 3, 8, 39, 1.8, 8, 45, 1.6, 12, 45.4, 1.6), steel.at(3), fur)
	c.rough(limb(34, 29, 4.6, 33, 38, 2.2, 35, 45, 1.8, 39, 45.4, 1.6), steel.at(3), fur)
	mane := poly(40, 10, 33, 12, 35, 14, 28, 17, 32, 19, 28, 24, 34, 24, 33, 30, 38, 29, 40, 36, 43, 31, 47, 31, 47, 20)
	c.rough(mane, steel.at(4), fur)
	c.form(poly(38, 15, 38, 4, 44, 12).or(poly(44, 12, 47, 4, 49, 14)), steel.at(2))
	c.form(limb(45, 24, 3, 54, 28, 1.4), steel.at(4))
	c.maw(poly(45, 22, 57, 22, 54, 27, 47, 25))
	c.form(oval(44, 17.5, 6.6, 6).or(limb(47, 19, 3.2, 56, 20, 2.2)), steel.at(3))
	c.grid(44, 14, fierceEye, gold)
	c.grid(56, 18, "kk kk", steel)
}

func skull(c *canvas, x, y float64, glow ramp) {
	c.form(oval(x, y, 7.5, 7).or(rect(x-4, y, 8, 10)), plaster.at(5))
	c.grid(int(x)-6, int(y)-1, ".kkk....kkk. kk5kk..kk5kk kk4kk..kk4kk .kkk....kkk. .....kk..... .....kk.....", glow)
	c.grid(int(x)-4, int(y)+6, "1......1 .616161. .111111.", plaster)
}

func sword(c *canvas, x, y, length float64) {
	c.slab(poly(x-2, y, x-2, y-length+4, x, y-length, x+2, y-length+4, x+2, y), steel.at(5))
	c.fill(rect(x, y-length+2, 1, length-2), steel.at(3))
	c.slab(rect(x-1, y, 2, 8), wood.at(2))
	c.slab(rect(x-4, y-1, 8, 2), gold.at(4))
}

func skeleton(c *canvas) {
	bone := plaster.at(5)
	c.form(poly(15, 21, 33, 21, 36, 44, 31, 40, 28, 45, 20, 41, 13, 45), crimson.at(1))
	c.pair(limb(21, 39, 1.5, 18, 46, 1.3, 19, 52, 1.2).or(oval(18.4, 46, 2, 2), oval(17, 53.4, 3.6, 1.6)), bone)
	c.form(rect(23, 20, 2, 18).or(poly(18, 36, 30, 36, 27, 41, 21, 41)), bone)
	for i := range 3 {
		y := 25 + 3*float64(i)
		c.slab(limb(23, y, 0.9, 19, y+1.5, 0.9, 17+float64(i), y-1, 0.9).paired(24), bone)
	}
	c.pair(limb(23, 22, 1.2, 15, 22, 1.4).or(limb(15, 23, 1.6, 12, 31, 1.2, 7, 31, 1.2)), bone)
	skull(c, 24, 10, fire)
	sword(c, 6, 28, 25)
	c.form(oval(6, 31.5, 2.4, 2.2), bone)
	c.slab(oval(38, 33, 8, 9), steel.at(3))
	c.paint(oval(38, 33, 6, 7), planks(wood.at(3), 0).turned())
	c.form(oval(38, 33, 2.6, 2.6), steel.at(4))
}

func ghost(c *canvas) {
	c.form(oval(24, 17, 13, 13).or(limb(24, 22, 12.5, 24, 34, 9, 17, 42, 4, 7, 41, 0.6)), sky.at(5))
	c.pair(limb(14, 25, 3, 7, 23, 3, 5, 29, 1), sky.at(5))
	c.fill(oval(18.5, 16, 3, 4).paired(24), purple.at(1))
	c.gridPair(18, 15, "65 54", teal)
	c.fill(poly(17, 23, 20, 25, 22, 23, 24, 25, 24, 30, 20, 28).paired(24), purple.at(1))
	c.form(limb(25, 28, 2, 26, 32, 2), pink.at(4))
	c.dye(rect(0, 37, 48, 11), purple, 1)
	wisp := flame(7, 11, 1)
	wisp.dye(everywhere, teal, 1)
	c.put(39, 4, wisp)
	c.put(2, 7, wisp.mirrored())
}

func mushroom(c *canvas) {
	c.pair(oval(17, 44.5, 5, 2.6).or(limb(16, 31, 2, 9, 34, 2, 8, 37, 2.2)), sand.at(3))
	c.form(blob(16, 20, 32, 20, 37, 45, 11, 45), sand.at(5))
	c.paint(oval(24, 23, 18, 4.5), func(x, _ int) ink { return sand.at(1 + x%2) })
	top := blob(0, 25, 5, 9, 18, 2, 30, 2, 43, 9, 48, 25, 24, 21)
	c.form(top, crimson.at(3))
	spots := oval(15, 11, 4.4, 3.4).or(oval(30, 8, 3.4, 2.4), oval(37, 16, 3.6, 3.4), oval(24, 17, 3, 2), oval(7, 19, 2, 2))
	c.dye(spots, plaster, 2)
	c.gridPair(17, 30, fierceEye, crimson)
	c.maw(oval(24, 39, 4.5, 2.4))
}

func goblin(c *canvas) {
	hide := leaf.at(4)
	c.pair(limb(20, 37, 3, 17, 41, 2.2, 18, 45, 2).or(oval(16, 45.4, 4, 1.8)), hide)
	c.rough(limb(8, 33, 1.2, 6, 20, 2.6, 5, 12, 4), wood.at(3), streaks(1, 3, 0.8))
	c.pair(limb(18, 27, 2.4, 13, 33, 1.8, 8, 31, 2.4), hide)
	c.rough(poly(17, 24, 31, 24, 33, 40, 29, 38, 26, 41, 22, 38, 15, 40), wood.at(3), streaks(2, 2, 0.6))
	c.slab(rect(16, 33, 16, 2), wood.at(1))
	c.grid(23, 33, "54 43", gold)
	c.pair(poly(17, 14, 7, 9, 11, 17, 17, 21), hide)
	c.form(blob(14, 8, 24, 5, 34, 8, 35, 22, 24, 30, 13, 22), hide)
	c.gridPair(17, 14, fierceEye, gold)
	c.maw(oval(24, 21, 6.5, 5).and(rect(0, 22, 48, 4)))
	c.form(oval(24, 19, 2, 2.4), hide)
	c.form(oval(24, 12, 10.5, 8).and(rect(0, 0, 48, 12)).or(poly(22, 5, 24, 0.5, 26, 5)), steel.at(3))
}

func spider(c *canvas) {
	c.rough(oval(28, 20, 13, 12), slate.at(4), streaks(1, 2, 0.4))
	c.dye(poly(24, 11, 32, 11, 24, 24, 32, 24), crimson, 0)
	for _, leg := range [...][4]float64{{11, 11, 2, 24}, {9, 20, 3, 37}, {12, 27, 8, 44}, {17, 33, 17, 46}} {
		shin := limb(leg[0], leg[1], 1.6, leg[2], leg[3]-5, 1.2, leg[2], leg[3], 0.6)
		c.pair(limb(23, 32, 1.8, leg[0], leg[1], 1.5).or(shin), slate.at(4))
		c.dye(oval(leg[0], leg[1], 2.2, 2.2).paired(28), gold, 0)
	}
	c.pair(limb(24, 38, 2, 23, 42, 1.4, 26, 45, 0.5), plaster.at(5))
	c.form(oval(28, 33, 8.5, 7), slate.at(4))
	c.gridPair(21, 29, "....54 ....32 4..... 3.654. ..543. ..332.", crimson)
}

func golem(c *canvas) {
	block := func(s shape) { c.rough(s.paired(32), stone.at(4), streaks(3, 3, 0.7)) }
	block(poly(20, 42, 30, 42, 29, 54, 19, 54))
	block(poly(18, 53, 29, 53, 30, 63, 14, 63))
	block(poly(22, 34, 32, 34, 32, 47, 23, 45))
	block(poly(7, 24, 16, 24, 14, 38, 6, 38))
	block(poly(15, 16, 32, 13, 32, 39, 22, 37, 16, 29))
	block(poly(3, 37, 14, 35, 17, 46, 13, 53, 4, 53, 1, 46))
	block(poly(5, 15, 12, 10, 20, 13, 21, 23, 14, 27, 4, 24))
	block(poly(25, 6, 32, 4, 32, 22, 27, 22, 24, 16))
	c.dye(func(x, y float64) bool {
		return y < 8+11*smooth(noise, int(x), 0, 3, 1, 1) && (x < 22 || x > 44 || y < 8)
	}, leaf, -1)
	c.box(26, 12, 12, 4, stone.at(0))
	c.gridPair(27, 13, "565 .4.", teal)
	c.line(teal.at(4), 22, 26, 25, 30, 39, 30, 42, 26)
	c.form(poly(32, 24, 37, 30, 32, 36, 27, 30), teal.at(5))
	c.gridPair(5, 47, "1..1..1 1..1..1 1..1..1 1..1..1", stone)
}

func scales(x, y int) float64 {
	if y%3 == 0 && mod(x+y/3*2, 4) < 2 {
		return -0.6
	}
	return 0.05
}

func dragon(c *canvas, hide, belly, eyes ramp) {
	c.wings(hide.at(2), hide.at(4), 39, 40, 21, 7, 2, 24, 6, 44, 20, 52, 38, 54)
	c.rough(limb(56, 68, 7, 76, 76, 4.6, 90, 68, 3, 85, 56, 1), hide.at(3), scales)
	c.form(poly(81, 59, 82, 50, 89, 56), belly.at(4))
	c.rough(oval(48, 57, 15, 18).or(limb(48, 46, 9, 48, 28, 7)), hide.at(3), scales)
	front := oval(48, 59, 9, 15).or(rect(44, 34, 8, 20))
	c.rough(front, belly.at(4), func(_, y int) float64 { return [...]float64{0.5, 0, 0, -1.2}[y%4] })
	c.rough(oval(33, 65, 7.5, 9).or(oval(31, 75, 8, 3.6)).paired(48), hide.at(3), scales)
	c.gridPair(24, 75, ".6..6..6. 65.65.65. 54.54.54.", plaster)
	c.pair(limb(37, 44, 4.4, 29, 50, 3, 34, 55, 3), hide.at(3))
	c.gridPair(34, 54, "..65 6..5 56.. .5..", plaster)
	c.pair(limb(42, 17, 3, 35, 11, 2.4, 35, 2, 0.5), plaster.at(4))
	c.pair(poly(41, 18, 31, 18, 36, 22, 32, 26, 38, 27, 36, 31, 43, 30), hide.at(2))
	c.form(blob(37, 13, 48, 10, 59, 13, 59, 27, 54, 42, 42, 42, 37, 27), hide.at(3))
	c.maw(blob(41, 28, 55, 28, 53, 40, 43, 40))
	c.form(blob(43, 19, 53, 19, 56, 31, 40, 31), hide.at(4))
	c.gridPair(44, 26, "01 .0", hide)
	c.gridPair(42, 31, "65.6.6 65.... .6.... ...... ...... ..6... ..65.6", plaster)
	c.gridPair(39, 18, fierceEye, eyes)
	c.form(poly(46, 17, 48, 8, 50, 17), belly.at(4))
}

func darkDragon(c *canvas) {
	dragon(c, purple, slate, fire)
	c.dye(rect(0, 30, 28, 24).and(poly(0, 20, 22, 38, 38, 56, 0, 56)).paired(48), crimson, 0)
	c.slab(poly(48, 44, 55, 52, 48, 61, 41, 52), gold.at(4))
	c.form(oval(48, 52, 3.6, 4.4), crimson.at(4))
	c.dot(47, 50, crimson.at(6))
	c.slab(poly(40, 15, 39, 6, 44, 10, 48, 2, 48, 14).paired(48), gold.at(4))
	c.grid(47, 9, "54 32", crimson)
}

func darkLord(c *canvas) {
	c.pair(poly(28, 24, 14, 34, 7, 56, 2, 76, 11, 72, 16, 78, 24, 73, 40, 78, 40, 24), slate.at(2))
	c.pair(poly(28, 30, 18, 40, 12, 70, 17, 74, 24, 70, 40, 74, 40, 30), crimson.at(2))
	c.pair(poly(34, 29, 25, 22, 22, 9, 32, 15, 40, 15, 40, 29), crimson.at(2))
	robe := poly(30, 28, 50, 28, 49, 46, 58, 79, 22, 79, 31, 46)
	c.rough(robe, purple.at(2), streaks(2, 14, 1))
	c.dye(robe.and(rect(0, 74, 80, 2)), gold, 1)
	c.slab(poly(36, 48, 44, 48, 45, 68, 40, 74, 35, 68), gold.at(3))
	c.fill(poly(38, 50, 42, 50, 43, 67, 40, 71, 37, 67), crimson.at(2))
	c.form(poly(30, 29, 50, 29, 48, 44, 40, 49, 32, 44), slate.at(4))
	c.slab(poly(40, 32, 45, 38, 40, 45, 35, 38), gold.at(4))
	c.form(oval(40, 38, 2.6, 3), crimson.at(4))
	c.pair(limb(27, 33, 3.6, 23, 45, 4, 16, 44, 4.4), purple.at(2))
	c.pair(limb(25, 29, 2.4, 18, 25, 1.6, 17, 19, 0.5), plaster.at(4))
	c.pair(blob(34, 25, 22, 25, 17, 37, 17, 37, 33, 34), gold.at(3))
	c.pair(blob(33, 26, 23, 26, 20, 34, 20, 34, 32, 32), slate.at(4))
	c.pair(limb(34, 14, 2.4, 27, 11, 2, 28, 2, 0.5), slate.at(5))
	skull(c, 40, 18, crimson)
	c.slab(poly(32, 15, 32, 7, 36, 10, 40, 3, 40, 14).paired(40), gold.at(4))
	c.grid(39, 9, "54 32", crimson)
	c.slab(rect(10, 20, 3, 58), wood.at(2))
	c.form(oval(11.5, 16, 7, 7).minus(oval(11.5, 13.5, 5.4, 6)), gold.at(4))
	c.form(oval(11.5, 13.5, 4, 4), teal.at(5))
	c.pair(oval(12, 44, 3, 3), plaster.at(5))
	spell := flame(15, 22, 0)
	spell.dye(everywhere, purple, 1)
	c.put(61, 19, spell)
}

func demon(c *canvas) {
	hide := crimson.at(3)
	c.wings(purple.at(2), purple.at(4), 29, 28, 15, 7, 2, 20, 4, 38, 15, 44, 28, 42)
	c.form(limb(40, 48, 2, 54, 58, 1.6, 62, 52, 1).or(poly(59, 52, 65, 46, 65, 55)), hide.plus(-1))
	c.rough(limb(32, 44, 4.6, 26, 51, 3.6, 29, 57, 2.2).paired(36), slate.at(3), streaks(1, 3, 0.8))
	c.pair(poly(26, 57, 31, 57, 32, 63, 24, 63), steel.at(2))
	c.form(poly(25, 24, 47, 24, 42, 44, 30, 44), hide)
	c.pair(oval(31.4, 29, 4.8, 4), hide)
	c.gridPair(33, 35, "11. ..2 11. ..2", crimson)
	c.slab(rect(29, 41, 14, 3).or(poly(33, 42, 39, 42, 36, 52)), gold.at(4))
	c.pair(limb(24, 26, 4.2, 19, 34, 3, 17, 41, 3.2), hide)
	c.dye(rect(12, 36, 11, 3).and(limb(19, 34, 3.2, 17, 41, 3.2)).paired(36), gold, 1)
	c.gridPair(14, 43, "6.6.6 5.5.5 .....", plaster)
	c.pair(limb(32, 12, 2.4, 25, 9, 2, 27, 1, 0.5), plaster.at(4))
	c.form(blob(28, 8, 44, 8, 44, 20, 36, 28, 28, 20), hide)
	c.gridPair(30, 13, fierceEye, gold)
	c.maw(oval(36, 19, 4.6, 4.4).and(rect(0, 19, 72, 5)))
}

func orc(c *canvas) {
	hide := teal.at(3)
	c.pair(limb(23, 42, 4.4, 20, 50, 3.2), hide)
	c.pair(blob(15, 48, 24, 48, 25, 56, 11, 56), wood.at(2))
	c.form(oval(28, 32, 12, 12), hide)
	c.rough(poly(17, 39, 39, 39, 40, 47, 33, 45, 28, 50, 23, 45, 16, 47), wood.at(3), streaks(1, 3, 1))
	c.slab(limb(37, 23, 1.4, 19, 38, 1.4).or(rect(16, 37, 24, 4)), wood.at(2))
	c.slab(oval(28, 39, 3, 3), gold.at(4))
	c.slab(rect(7, 5, 2, 42), wood.at(3))
	c.form(blob(8, 8, 8, 8, 2, 2, 2, 2, 0, 12, 2, 21, 2, 21, 8, 15, 8, 15).or(poly(8, 8, 14, 11, 8, 15)), steel.at(4))
	c.pair(limb(17, 25, 4.6, 11, 32, 3.6, 8.5, 37, 3.8), hide)
	c.form(poly(40, 21, 45, 12, 45, 22), plaster.at(5))
	c.form(oval(41, 23, 6.4, 4.6), steel.at(3))
	c.pair(poly(22, 13, 16, 9, 18, 16, 22, 18), hide)
	c.form(blob(21, 6, 35, 6, 38, 20, 34, 27, 22, 27, 18, 20), hide.plus(1))
	c.rough(limb(28, 8, 2.4, 28, 3, 2.2, 32, 1.5, 0.8), slate.at(2), streaks(1, 3, 1))
	c.gridPair(22, 12, fierceEye, crimson)
	c.gridPair(22, 17, "....1. w..... ww.... ww0000 .0....", teal)
}

func serpent(c *canvas) {
	hide := leaf.at(4)
	c.rough(limb(34, 47, 4, 44, 44, 2.6, 43, 33, 0.6), hide, scales)
	c.rough(limb(10, 49, 5, 24, 52, 5, 36, 49, 5), hide, scales)
	c.rough(limb(33, 43, 4.4, 22, 46, 4.6, 12, 42, 4.4), hide, scales)
	c.rough(blob(24, 3, 38, 10, 38, 24, 27, 36, 21, 36, 10, 24, 10, 10), hide, scales)
	c.dye(oval(24, 20, 10.5, 12), purple, -1)
	neck := limb(24, 14, 5, 24, 28, 4.6, 28, 35, 4.6, 18, 41, 4.2)
	c.rough(neck, sand.at(4), func(_, y int) float64 { return [...]float64{0.4, 0, -1.1}[y%3] })
	c.form(blob(16, 5, 32, 5, 32, 14, 27, 23, 21, 23, 16, 14), hide)
	c.gridPair(18, 8, fierceEye, fire)
	c.maw(oval(24, 17.5, 3.8, 3.4))
	c.grid(22, 20, "..4.. ..4.. ..3.. .3.3.", crimson)
}

func hornet(c *canvas) {
	c.form(limb(23, 19, 1.4, 12, 10, 5, 5, 6, 2.4), sky.at(4))
	c.form(poly(16, 39, 27, 46, 20, 37), steel.at(4))
	belly := limb(20, 25, 3.6, 11, 29, 8, 17, 39, 3)
	c.form(belly, gold.at(4))
	c.dye(belly.and(func(x, y float64) bool { return mod(int(y-x/3), 6) < 2 }), slate, -2)
	for i := range 3 {
		c.line(slate.at(3), 25+2*i, 26, 25+4*i, 32-i, 28+4*i, 35-i)
	}
	c.rough(oval(27, 22, 6.5, 6), wood.at(3), streaks(1, 1, 0.8))
	c.form(limb(26, 18, 1.4, 21, 8, 4.4, 19, 3, 2), sky.at(5))
	c.line(sky.at(2), 25, 16, 20, 5)
	c.form(blob(31, 12, 42, 12, 44, 22, 40, 29, 31, 24), gold.at(4))
	c.form(oval(38, 19, 3, 4), crimson.at(3))
	c.dot(37, 17, steel.at(6))
	c.line(slate.at(3), 38, 12, 40, 7, 45, 6)
	c.line(slate.at(3), 35, 12, 35, 6, 39, 3)
}

func treant(c *canvas) {
	bark := streaks(1, 5, 1)
	arms := limb(24, 38, 3.6, 12, 42, 2.6, 7, 33, 2).
		or(limb(7, 34, 1.6, 2, 28, 0.5), limb(7, 34, 1.6, 7, 26, 0.5), limb(8, 35, 1.4, 13, 29, 0.5))
	c.rough(arms.paired(32), wood.at(3), bark)
	roots := limb(26, 50, 5, 21, 59, 3.4, 11, 62, 1).or(limb(30, 54, 3, 29, 62, 1.4))
	c.rough(poly(20, 18, 44, 18, 42, 56, 22, 56).or(roots.paired(32)), wood.at(3), bark)
	c.fill(poly(23, 32, 30, 35, 29, 39, 24, 38).paired(32), wood.at(0))
	c.gridPair(25, 35, glowEye, gold)
	c.fill(poly(25, 45, 28, 43, 30, 46, 32, 43, 32, 52, 29, 49, 26, 52).paired(32), wood.at(0))
	c.shade(rect(0, 0, 64, 32), -1)
	c.crown(32, 17, 25, 12, 6, leaf, 3.2)
	c.crown(31, 10, 14, 9, 4.6, leaf, 3.9)
	for _, at := range [...][2]int{{17, 15}, {36, 8}, {44, 19}} {
		c.grid(at[0], at[1], ".54. 5643 4432 .22.", crimson)
	}
}

func evilEye(c *canvas) {
	c.pair(limb(17, 32, 3, 10, 38, 2.2, 12, 45, 1.4, 6, 44, 0.5).or(limb(22, 34, 2.6, 19, 41, 1.8, 22, 47, 0.5)), pink.at(2))
	c.pair(limb(14, 14, 2, 6, 12, 1.4, 6, 7, 1.4).or(limb(20, 10, 2, 17, 5, 1.4)), pink.at(2))
	c.pair(oval(6, 6, 3, 3).or(oval(17, 4, 3, 3)), steel.at(5))
	c.gridPair(5, 3, "...........kk ...........k3 kk........... k3...........", crimson)
	c.rough(oval(24, 23, 15, 14), pink.at(2), streaks(2, 2, 0.5))
	c.form(oval(24, 26, 12, 11).and(oval(24, 17, 12, 11)), steel.at(5))
	c.form(oval(24, 21.5, 5.4, 5.4), gold.at(4))
	c.fill(oval(24, 21.5, 1.4, 4), steel.at(0))
	c.grid(21, 18, "ww w.", steel)
	c.maw(oval(24, 29, 8, 6).minus(oval(24, 25, 12, 6)))
}
