package main

import (
	"image/color"
	"strings"

	"playbench/runtime/content"
)

// ramp is the seven colours of a material, from dark to light. Shadows lean to blue, and lights to yellow.
type ramp string

const (
	grass   ramp = "1f3d33 2a5a3a 3c7a41 4f9447 62a84d 7ebe58 a8d870"
	leaf    ramp = "12292b 1a4234 235e3a 2f7d3e 4a9c44 74bc4e a8dc68"
	pine    ramp = "0f2229 153838 1c5044 266a4c 388656 56a464 84c47c"
	dirt    ramp = "3a2a2a 5a3e32 7c5a40 a07c52 ba9864 ceb07a e4cc98"
	sand    ramp = "5c4636 8a6c48 b4945e d2b476 e4cc8e f0dea8 faf0cc"
	stone   ramp = "2a2636 454052 625c6c 837c88 a09aa0 bdb7b4 e2ded4"
	slate   ramp = "14122a 22233e 323654 454c6c 5a6484 7886a2 a8b4c8"
	rock    ramp = "201824 382a30 524038 6e5644 8c7056 ac9070 cfb896"
	wood    ramp = "2a181c 482820 6a3e28 8e5a32 ac7640 c89858 e6c284"
	plaster ramp = "4a3c40 7a6660 a89480 ccb89c e4d4b4 f2e8cc fffaea"
	red     ramp = "34121e 5c1c28 8a2a2e b43e34 d45c40 ec8658 fcb484"
	crimson ramp = "2c0f22 521630 7e1e38 ac2a40 d4444c f0746c ffb0a0"
	blue    ramp = "141a3a 1e2c5c 2a4484 3862ac 4c86cc 72aee4 a8d6f6"
	water   ramp = "142c5a 1c4480 2868ac 3482c6 48a0dc 7cc8ee d4f4ff"
	gold    ramp = "40241c 6e401c a0661e cc9428 ecbc3c fcdc68 fff6b4"
	straw   ramp = "3c2820 644426 8e6830 b48e40 d0ae54 e6ca74 f6e6a4"
	purple  ramp = "1c1230 32204e 4c2e74 6c429c 9060c0 b88adc e0bef4"
	teal    ramp = "0e262e 144044 1c605c 288474 40a88c 6ccca8 b0ecd0"
	fire    ramp = "5a1420 a02420 dc4820 f88024 ffb83c ffe478 fffce0"
	skin    ramp = "4a2428 84443c b86c54 dc9670 f0b48c fcd4ac fff0d8"
	steel   ramp = "1d1730 37324f 565a7a 8b94b3 b0bad2 d4dcec f8f8f8"
	pink    ramp = "481830 7c2c4c b04870 dc7094 f49cb4 fcc4d0 fff0f0"
	sky     ramp = "3c78c8 5090dc 68a8e8 84c0f0 a4d4f4 c8e8f8 f4fcff"
)

// ink is a colour of a ramp. Pictures are kept in inks, so that shading never leaves the palette. The zero value is clear.
type ink struct {
	ramp  ramp
	level int
}

// shadow darkens whatever ground a thing is put on.
var shadow = ink{ramp: "shadow"}

func (r ramp) at(level int) ink { return ink{r, min(max(level, 0), 6)} }

func (i ink) plus(levels int) ink {
	if !i.solid() {
		return i
	}
	return i.ramp.at(i.level + levels)
}

func (i ink) solid() bool { return i != ink{} && i != shadow }

func (i ink) colour() color.NRGBA {
	switch i {
	case ink{}:
		return color.NRGBA{}
	case shadow:
		return color.NRGBA{R: 16, G: 14, B: 44, A: 76}
	}
	colour, _ := content.Color("#" + strings.Fields(string(i.ramp))[i.level]).NRGBA()
	return colour
}
