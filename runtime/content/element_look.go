package content

import (
	"strings"

	"playbench/runtime/locale"
)

// ElementLook is the effect that a battle shows for a blow of an element.
type ElementLook string

// The looks.
const (
	LookGuessed ElementLook = ""
	LookFire    ElementLook = "fire"
	LookWater   ElementLook = "water"
	LookLeaves  ElementLook = "leaves"
	LookIce     ElementLook = "ice"
	LookThunder ElementLook = "thunder"
	LookEarth   ElementLook = "earth"
	LookWind    ElementLook = "wind"
	LookLight   ElementLook = "light"
	LookDark    ElementLook = "dark"
)

// Options lists the looks.
func (ElementLook) Options() []ElementLook {
	return []ElementLook{
		LookGuessed, LookFire, LookWater, LookLeaves, LookIce, LookThunder, LookEarth, LookWind, LookLight, LookDark,
	}
}

// lookWords holds what an element's name or picture may be called, for each look.
var lookWords = map[ElementLook]string{
	LookFire:    "fire flame 불 화염",
	LookWater:   "water aqua 물",
	LookLeaves:  "grass leaf plant wood nature herb tree 풀 나무 자연",
	LookIce:     "ice frost snow 얼음 냉기",
	LookThunder: "thunder lightning electric bolt spark 번개 전기",
	LookEarth:   "earth rock stone ground 땅 대지 바위",
	LookWind:    "wind air 바람",
	LookLight:   "light holy sun 빛 신성",
	LookDark:    "dark shadow poison 어둠 암흑 독",
}

// ShownLook is the element's look or, if it has none, the one that its name, its id or its picture suggests.
func (e *Element) ShownLook() ElementLook {
	if lookWords[e.Look] != "" {
		return e.Look
	}
	for _, clue := range [...]string{e.Name.In(locale.English), e.Name.In(locale.Korean), string(e.ID), string(e.Sprite)} {
		for _, look := range e.Look.Options() {
			for word := range strings.FieldsSeq(lookWords[look]) {
				if strings.HasPrefix(strings.ToLower(clue), word) {
					return look
				}
			}
		}
	}
	return LookLight
}
