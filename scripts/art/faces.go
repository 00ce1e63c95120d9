package main

// faceSide is that of a face. Its middle line is at x = 24, its eyes at y = 25 and its chin at y = 38.
const faceSide = 48

// The left eyes, with their brows. The first ramp is the iris, and the second the hair.
const (
	wideEye   = "..cbbb. .b..... ..kkkk. .kkkkkk kkw6w1. ..w112. ..w233. ...455."
	keenEye   = "bb..... .bbbbc. .....bb kkkkkk. .kw61kk ..w122. ..w344. ......."
	calmEye   = "....... .bbbbb. ....... .kkkkk. kkw611. ..w122. ..w344. ......."
	shutEye   = "....... ..cccc. .c..... ....... ..kkk.. .k...k. k.....k ......."
	narrowEye = ".aaaa.. abbbbba .....aa .kkkkk. ..w11w. ..w22.. ....... ......."
)

// The mouths. The first ramp is the skin, and the second the tongue.
const (
	smile = "2....2 .2222. ..44.."
	grin  = "111111 .2dd2. ..33.."
	firm  = "...... .2222. ..44.."
	smirk = ".....2 .2222. ..44.."
	small = "...... ..dd.. ..44.."
)

// face describes a head and shoulders, in the parts that all have.
type face struct {
	hair, iris  ramp
	eye, mouth  string
	clothes     ink
	tan         int
	blush, aged bool
}

func head() shape { return blob(12, 11, 24, 5, 36, 11, 36, 27, 32, 35, 24, 40, 16, 35, 12, 27) }

func (f face) draw(c *canvas) {
	flesh := skin.at(5 - f.tan)
	c.form(blob(2, 58, 5, 42, 17, 39, 31, 39, 43, 42, 46, 58), f.clothes)
	neck := rect(20, 34, 8, 7).or(oval(24, 41, 4, 3.4))
	c.contact(neck, 2)
	c.fill(neck, flesh.plus(-1))
	c.fill(neck.and(head().moved(0, 2)), flesh.plus(-2))
	c.slab(oval(12, 26.5, 2.2, 3.2).paired(24), flesh.plus(-1))
	c.contact(head(), 1)
	c.fill(head(), flesh.plus(-1))
	c.fill(head().and(head().moved(-2, -1)), flesh)
	c.gridPair(14, 20, f.eye, f.iris, f.hair)
	if f.eye == wideEye { // Both eyes catch the light on the same side.
		c.grid(28, 24, "w11", f.iris)
		c.grid(17, 24, "w11", f.iris)
	}
	c.dot(24, 29, flesh.plus(-1))
	c.dot(24, 30, flesh.plus(-2))
	c.dot(23, 30, flesh.plus(-1))
	c.grid(21, 32, f.mouth, skin, pink)
	if f.blush {
		c.gridPair(15, 29, "4444 .55.", pink)
	}
	if f.aged {
		c.gridPair(15, 28, "444... ...... ....3. ...3.. ...4..", skin)
	}
}

// hairdo draws a mass of hair and locks that hang from it, with a band of light across the crown.
func (c *canvas) hairdo(i ink, mass shape, locks ...shape) {
	all := c.frozen(mass.or(locks...))
	c.shade(all.moved(0, 2).minus(all).and(head()), -1)
	c.contact(all, 1)
	c.fill(all, i.plus(-1))
	c.fill(all.and(all.moved(-1, -1)).and(oval(20, 10, 17, 20)), i)
	shine := oval(23, 19, 14, 10).minus(oval(23, 21.6, 15, 10))
	c.paint(all.and(shine), func(x, y int) ink { return i.plus([...]int{1, 2, 1, 0}[(x+y/2)%4] - x/32) })
	for _, lock := range locks {
		parting := lock.moved(-1, 0).minus(lock).and(all).minus(oval(24, 9, 11, 4))
		c.fill(parting, i.plus(-2))
	}
}

func scalp() shape { return oval(24, 17, 14, 12.5).and(rect(0, 0, faceSide, 16)) }

func fringe() []shape {
	return []shape{
		limb(14, 13, 3, 11.5, 20, 2.4, 13, 27, 0.5), limb(20, 10, 3.4, 17, 16, 3, 16, 21, 0.5),
		limb(34, 13, 3, 36.5, 20, 2.4, 35, 27, 0.5), limb(28, 10, 3.4, 31, 15, 3, 32, 21, 0.5),
		limb(24, 10, 3.4, 23, 16, 3, 25, 23, 0.5),
	}
}

func sideburns() shape { return limb(13, 15, 2.2, 13, 25, 1).paired(24) }

func helmet(c *canvas, plume ramp) {
	c.rough(limb(24, 8, 2, 26, 2.5, 3, 35, 3, 3, 41, 12, 0.8), plume.at(3), streaks(3, 1, 0.8))
	dome := oval(24, 19, 14.5, 13.5).and(rect(0, 0, faceSide, 17)).or(poly(9.5, 16, 14, 16, 14, 29, 16, 36, 10, 32).paired(24))
	c.shade(dome.moved(0, 3).and(head()), -1)
	c.form(dome, steel.at(4))
	c.slab(poly(9, 14, 24, 15, 39, 14, 39, 17.5, 24, 20, 9, 17.5), steel.at(4))
	c.slab(rect(22, 5, 4, 11), gold.at(4))
	c.gridPair(11, 15, "65 42", gold)
	pauldrons(c, steel.at(4))
}

func pauldrons(c *canvas, i ink) { c.form(oval(8, 46, 8, 6.5).paired(24), i) }

func beard(c *canvas, i ink, length float64) {
	whiskers := blob(11, 24, 17, 31, 24, 31, 31, 31, 37, 24, 37, 35, 29, length, 19, length, 11, 35)
	c.rough(whiskers.minus(oval(24, 34, 3, 1.4)), i, streaks(1, 4, 0.9))
	moustache(c, i)
}

func moustache(c *canvas, i ink) {
	c.form(limb(23, 31.6, 1.3, 19, 32, 2, 15, 33.5, 0.7).paired(24), i)
	c.grid(22, 28, ".55. 4553 .33.", skin)
}

func collar(c *canvas, i ink) { c.slab(poly(19, 38, 24, 45, 19, 47, 15, 40).paired(24), i) }

func faces() map[string]*canvas {
	all := map[string]*canvas{}
	for name, draw := range map[string]func(*canvas){
		"hero": knightFace, "student": studentFace, "fighter": fighterFace, "mage": mageFace, "healer": healerFace,
		"thief": thiefFace, "villager": villagerFace, "shopkeeper": shopkeeperFace, "professor": professorFace,
		"elder": elderFace, "child": childFace, "guard": guardFace, "smith": smithFace, "innkeeper": innkeeperFace,
	} {
		c := newCanvas(faceSide, faceSide)
		draw(c)
		c.outline()
		all[name+"-face"] = c
	}
	return all
}

func knightFace(c *canvas) {
	face{hair: gold, iris: blue, eye: calmEye, mouth: smile, clothes: blue.at(3)}.draw(c)
	c.hairdo(gold.at(4), oval(24, 15, 11, 6), fringe()[1].moved(0, 2), fringe()[4].moved(0, 1))
	helmet(c, crimson)
	c.slab(oval(24, 46, 2.5, 2.5), gold.at(4))
}

func guardFace(c *canvas) {
	face{hair: wood, iris: wood, eye: narrowEye, mouth: firm, clothes: blue.at(2), tan: 1}.draw(c)
	helmet(c, water)
	c.slab(rect(23, 18, 2, 9), steel.at(4))
	c.slab(rect(17, 42, 14, 3), steel.at(3))
}

func studentFace(c *canvas) {
	face{hair: wood, iris: wood, eye: wideEye, mouth: grin, clothes: blue.at(3)}.draw(c)
	c.hairdo(wood.at(2), scalp().or(limb(26, 6, 1.6, 30, 2, 1, 33, 3, 0.5)), fringe()...)
	collar(c, steel.at(5))
	c.slab(poly(22, 44, 26, 44, 27, 49, 21, 49), gold.at(4))
}

func fighterFace(c *canvas) {
	c.slab(limb(36, 18, 1.6, 42, 21, 2, 45, 29, 0.8), steel.at(5))
	face{hair: red, iris: leaf, eye: keenEye, mouth: grin, clothes: wood.at(3)}.draw(c)
	c.hairdo(red.at(3), scalp().or(sideburns()),
		limb(15, 13, 4, 10, 10, 2.5, 5, 11, 0.5), limb(18, 10, 4, 14, 5, 2.5, 9, 3, 0.5), limb(23, 9, 4, 22, 4, 2.5, 19, 1, 0.5),
		limb(28, 9, 4, 30, 4, 2.5, 34, 1, 0.5), limb(33, 12, 4, 37, 8, 2.5, 43, 7, 0.5))
	c.slab(rect(11, 15, 26, 4), steel.at(5))
	c.slab(limb(21, 12, 2.6, 19, 16, 2, 20, 20, 0.5).or(limb(27, 12, 2.6, 28, 16, 1.8, 26, 21, 0.5)), red.at(3))
	c.line(skin.at(3), 31, 29, 33, 32)
	c.slab(limb(16, 41, 1.6, 28, 49, 1.6), wood.at(1))
	pauldrons(c, steel.at(3))
}

func mageFace(c *canvas) {
	c.rough(blob(9, 14, 39, 14, 41, 34, 40, 46, 8, 46, 7, 34), steel.at(3), streaks(1, 6, 0.8))
	face{hair: steel, iris: purple, eye: wideEye, mouth: smirk, clothes: purple.at(3)}.draw(c)
	c.hairdo(steel.at(5), scalp(), append(fringe(), limb(12, 18, 2.4, 10.5, 32, 2.6, 13, 44, 0.5).paired(24))...)
	c.shade(oval(24, 16, 22, 5), -1)
	c.form(oval(24, 13.5, 22.5, 4.6), purple.at(3))
	cone := blob(12, 14, 12, 14, 17, 4, 25, 0, 36, 1, 42, 7, 42, 7, 32, 5, 36, 14, 36, 14, 24, 16)
	c.form(cone, purple.at(3))
	c.dye(cone.and(oval(24, 10, 15, 5.4)).minus(oval(24, 7, 15, 5.4)), gold, 1)
	c.grid(22, 43, ".55. 5ed3 4dc2 .32.", gold, teal)
}

func healerFace(c *canvas) {
	c.form(blob(8, 6, 24, 0, 40, 6, 43, 30, 43, 46, 5, 46, 5, 30), steel.at(5))
	c.fill(oval(24, 26, 15, 17), gold.at(2))
	face{hair: gold, iris: teal, eye: wideEye, mouth: small, clothes: steel.at(5), blush: true}.draw(c)
	c.hairdo(gold.at(5), scalp(), limb(22, 11, 3.4, 16, 16, 3.2, 13, 23, 0.8), limb(26, 11, 3.4, 32, 16, 3.2, 35, 23, 0.8),
		limb(12, 17, 2, 11, 30, 2.4, 14, 38, 2.6, 12, 46, 0.6).paired(24))
	hood := oval(24, 20, 17.5, 18.5).minus(oval(24, 24, 15, 14)).and(rect(0, 0, faceSide, 26))
	c.form(hood, steel.at(5))
	c.dye(hood.and(oval(24, 23, 16.5, 15.4)), blue, -1)
	c.grid(22, 3, ".55. 5ed3 4dc2 .32.", gold, crimson)
	c.slab(rect(23, 43, 2, 6).or(rect(21, 45, 6, 2)), gold.at(4))
}

func thiefFace(c *canvas) {
	c.slab(limb(35, 13, 2, 42, 12, 2.4, 46, 17, 0.6).or(limb(35, 15, 2, 41, 19, 2.2, 42, 26, 0.6)), leaf.at(3))
	face{hair: slate, iris: gold, eye: keenEye, mouth: smirk, clothes: slate.at(3), tan: 1}.draw(c)
	c.hairdo(slate.at(3), scalp(), fringe()...)
	c.form(oval(24, 17, 14.5, 13).and(poly(0, 0, 48, 0, 48, 19, 24, 14, 0, 17)), leaf.at(4))
	c.line(leaf.at(2), 15, 11, 24, 10, 34, 13)
	c.form(limb(14, 39, 2.6, 24, 45, 3.6, 34, 39, 2.6), gold.at(4))
	c.line(gold.at(2), 17, 41, 23, 44, 30, 42)
	c.grid(10, 29, ".5. 5.3 .3.", gold)
}

func villagerFace(c *canvas) {
	face{hair: wood, iris: leaf, eye: calmEye, mouth: smile, clothes: plaster.at(4), blush: true}.draw(c)
	c.hairdo(wood.at(3), scalp(), fringe()...)
	c.shade(oval(24, 16, 22, 5), -1)
	c.rough(oval(24, 13, 22.5, 5), straw.at(5), streaks(2, 1, 0.8))
	crown := oval(24, 11, 12, 10).and(oval(24, 4, 17, 10))
	c.rough(crown, straw.at(5), streaks(2, 1, 0.8))
	c.dye(crown.minus(oval(24, 1, 17, 10)), crimson, -1)
	c.slab(rect(12, 41, 4, 8).paired(24), leaf.at(4))
}

func shopkeeperFace(c *canvas) {
	face{hair: wood, iris: wood, eye: shutEye, mouth: grin, clothes: purple.at(3), blush: true}.draw(c)
	moustache(c, wood.at(2))
	c.shade(rect(0, 16, faceSide, 4), -1)
	c.form(oval(24, 9, 13, 7.5), plaster.at(5))
	c.form(limb(12, 16, 3.6, 22, 13, 4, 35, 8, 3), plaster.at(5))
	c.form(limb(36, 16, 3.6, 26, 13, 4, 13, 8, 3), plaster.at(5))
	c.grid(21, 9, ".5544. 5fedc3 5edcc3 4dccb2 .3322.", gold, crimson)
	collar(c, gold.at(4))
}

func professorFace(c *canvas) {
	c.rough(oval(11, 22, 6, 7).paired(24), steel.at(5), streaks(3, 1, 1))
	face{hair: steel, iris: slate, eye: calmEye, mouth: firm, clothes: steel.at(5), aged: true}.draw(c)
	beard(c, steel.at(5), 47)
	c.fill(oval(18, 25, 5, 4.6).minus(oval(18, 25, 4, 3.6)).or(rect(23, 24, 1, 1)).paired(24), gold.at(2))
	c.form(limb(14, 20, 1, 21, 19.5, 1.5).paired(24), steel.at(6))
	c.form(rect(12, 9, 24, 7), steel.at(1))
	c.slab(poly(24, 1, 46, 7, 24, 13, 2, 7), steel.at(2))
	c.line(gold.at(4), 24, 6, 40, 8, 40, 15)
	c.grid(39, 15, "543 543 4.3", gold)
}

func elderFace(c *canvas) {
	c.rough(oval(24, 6, 6.5, 5), steel.at(4), streaks(3, 1, 0.8))
	face{hair: steel, iris: slate, eye: shutEye, mouth: smile, clothes: purple.at(3), aged: true}.draw(c)
	c.hairdo(steel.at(5), scalp().and(rect(0, 0, faceSide, 14)),
		limb(21, 11, 3, 14, 15, 3.4, 11.5, 24, 1.6), limb(27, 11, 3, 34, 15, 3.4, 36.5, 24, 1.6))
	c.line(skin.at(4), 21, 18, 26, 18)
	c.line(gold.at(4), 30, 6, 36, 2)
	c.form(limb(10, 42, 2.6, 18, 43, 3, 23, 48, 2).paired(24), purple.at(5))
	c.grid(22, 44, ".55. 5ed3 4dc2 .32.", gold, teal)
}

func childFace(c *canvas) {
	c.rough(limb(10, 15, 2.4, 5, 22, 4.6, 7, 35, 0.6).paired(24), wood.at(4), streaks(1, 5, 0.8))
	face{hair: wood, iris: wood, eye: wideEye, mouth: grin, clothes: gold.at(4), blush: true}.draw(c)
	c.hairdo(wood.at(4), scalp(), fringe()...)
	c.slab(poly(11, 13, 4, 9, 6, 17).or(poly(11, 13, 11, 5, 16, 9), oval(11, 12.5, 2, 2)).paired(24), crimson.at(4))
	c.slab(oval(19, 43, 4.6, 2.6).paired(24), steel.at(5))
}

func smithFace(c *canvas) {
	face{hair: wood, iris: slate, eye: narrowEye, mouth: firm, clothes: skin.at(3), tan: 1}.draw(c)
	c.slab(rect(12, 40, 4, 9).paired(24).or(rect(12, 46, 24, 3)), wood.at(3))
	c.hairdo(slate.at(2), scalp().or(sideburns()))
	beard(c, wood.at(2), 43)
	c.form(limb(12, 16, 2.2, 24, 14, 2.6, 36, 16, 2.2).or(limb(37, 16, 2, 43, 22, 1)), crimson.at(3))
}

func innkeeperFace(c *canvas) {
	c.rough(oval(24, 25, 16, 14), red.at(2), streaks(1, 5, 0.8))
	face{hair: red, iris: blue, eye: wideEye, mouth: smile, clothes: teal.at(3), blush: true}.draw(c)
	c.hairdo(red.at(4), scalp(), limb(27, 11, 3.4, 18, 16, 3.4, 12, 24, 0.8), limb(30, 11, 3, 34, 17, 2.8, 36, 27, 0.6))
	c.form(oval(24, 16, 16, 13.5).minus(oval(24, 22, 17, 12)).and(rect(0, 0, faceSide, 17)), plaster.at(5))
	for i := range 4 {
		c.form(oval(35-float64(i)/2, 33+4*float64(i), 3, 2.8), red.at(4))
	}
	c.slab(rect(13, 41, 3, 8).or(rect(13, 46, 17, 3)), plaster.at(5))
}
