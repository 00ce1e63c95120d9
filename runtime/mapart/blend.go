package mapart

import (
	"encoding/binary"
)

// blendQuickly lays one row of premultiplied pixels over another, at an opacity of up to 255.
func blendQuickly(under, over []uint8, opacity uint32) {
	for ; len(over) >= 4 && len(under) >= 4; under, over = under[4:], over[4:] {
		pixel := binary.LittleEndian.Uint32(over)
		if pixel == 0 {
			continue
		}
		if opacity < 255 {
			pixel = fade(pixel, opacity)
		}
		if through := 255 - pixel>>24; through > 0 {
			pixel += fade(binary.LittleEndian.Uint32(under), through)
		}
		binary.LittleEndian.PutUint32(under, pixel)
	}
}

// fade multiplies the four channels of a pixel, two at a time, by up to 255.
func fade(pixel, by uint32) uint32 {
	const evens, halves = 0x00ff00ff, 0x00800080
	low, high := pixel&evens*by, pixel>>8&evens*by
	return (low+low>>8&evens+halves)>>8&evens | (high+high>>8&evens+halves)&^evens
}

// blendStraight lays a row of premultiplied pixels over one that is not. It
// works in 16 bits, as Tiled does, so that exported pictures come out the same.
//
//nolint:gosec // Every result is at most 255.
func blendStraight(under, over []uint8, opacity uint32) {
	const widen, full = 0x101, 0xffff
	times := func(a, b uint32) uint32 { return (a*b + (a*b)>>16 + 0x8000) >> 16 }
	for ; len(over) >= 4 && len(under) >= 4; under, over = under[4:], over[4:] {
		if over[3] == 0 {
			continue
		}
		if over[3] == 255 && opacity == 255 {
			copy(under[:4], over)
			continue
		}
		covered, below := times(uint32(over[3])*widen, opacity*widen), uint32(under[3])*widen
		alpha := covered + times(below, full-covered)
		for i := range 3 {
			channel := times(uint32(over[i])*widen, opacity*widen) + times(times(uint32(under[i])*widen, below), full-covered)
			under[i] = uint8(min((2*255*channel+alpha-1)/(2*max(alpha, 1)), 255))
		}
		under[3] = uint8((alpha + widen/2) / widen)
	}
}
