package mapping

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// meaning is what some words say that a thing is.
type meaning struct {
	becomes content.ImportedAs
	words   string
}

// meanings is in order: "boss spawn" is a boss, and "wall shadows" are no walls.
func meanings() []meaning {
	return []meaning{
		{content.AsNothing, "top shadow decor decoration deco detail background bg secret fake non not no 그림자 장식 배경"},
		{content.AsBoss, "boss 보스"},
		{content.AsStart, "player hero 플레이어 주인공 용사"},
		{content.AsMonster, "monster enemy enemies mob foe 몬스터 적"},
		{content.AsShop, "shop store merchant vendor shopkeeper 상점 상인"},
		{content.AsRandom, "random 랜덤"},
		{content.AsStart, "start 시작"},
		{content.AsSpawn, "spawn spawner spawnpoint minion 출현"},
		{content.AsWall, "wall collision collide collider collidable solid obstacle block blocked blocking blocker impassable unwalkable barrier 벽 충돌 장애물"},
		{content.AsEmpty, "empty 빈칸"},
		{content.AsNothing, "floor ground grass path road ladder stair door bridge walkable 바닥 길 문"},
	}
}

// wordPattern splits "PlayerStart", "wall_tops" and "NPC2" alike.
var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+`)

// says reports whether a name has one of some words, or its plural. Korean joins its words, so any of two syllables may be a part.
func says(name, words string) bool {
	return slices.ContainsFunc(wordPattern.FindAllString(norm.NFC.String(name), -1), func(said string) bool {
		said = strings.ToLower(said)
		for word := range strings.FieldsSeq(words) {
			if said == word || said == word+"s" || word[0] >= 0x80 && len([]rune(word)) > 1 && strings.Contains(said, word) {
				return true
			}
		}
		return false
	})
}

// guesser tells from names what things are.
type guesser struct {
	project *content.Project
	// monsters is by id and by name in each language, as plain makes them.
	monsters map[string]content.ID[content.Monster]
	known    map[string]content.ImportedAs
}

func plain(name string) string {
	return strings.ToLower(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(norm.NFC.String(name)))
}

func newGuesser(p *content.Project) *guesser {
	g := &guesser{project: p, monsters: map[string]content.ID[content.Monster]{}, known: map[string]content.ImportedAs{}}
	for _, monster := range p.Monsters {
		for _, language := range locale.Languages() {
			g.monsters[plain(monster.Name.In(language))] = monster.ID
		}
	}
	for _, monster := range p.Monsters {
		g.monsters[plain(string(monster.ID))] = monster.ID
	}
	delete(g.monsters, "")
	return g
}

// meaningOf is empty if a name says nothing.
func (g *guesser) meaningOf(name string) content.ImportedAs {
	becomes, known := g.known[name]
	if !known {
		if i := slices.IndexFunc(meanings(), func(m meaning) bool { return says(name, m.words) }); i >= 0 {
			becomes = meanings()[i].becomes
		} else if monster := g.monsters[plain(name)]; monster != "" && monster == g.project.Defaults.Boss {
			becomes = content.AsBoss
		} else if monster != "" {
			becomes = content.AsMonster
		}
		g.known[name] = becomes
	}
	return becomes
}

// guess follows the first hint that says anything. A layer of art is walls or
// nothing, since one called "Shop" is the picture of a building.
func (g *guesser) guess(kind foreignmap.Kind, hints ...string) content.ImportedAs {
	for _, hint := range hints {
		if becomes := g.meaningOf(hint); becomes != "" && (kind != foreignmap.KindLayer || becomes == content.AsWall || becomes == content.AsNothing) {
			return becomes
		}
	}
	return content.AsNothing
}

// classify puts an object in the row of its class, unless its own name says
// something else. One with neither goes with its layer.
func (g *guesser) classify(o *foreignmap.Object) (row string, becomes content.ImportedAs) {
	if own := g.meaningOf(o.Name); o.Class != "" && own != "" && own != g.meaningOf(o.Class) {
		return o.Class + "/" + o.Name, g.guess(foreignmap.KindObject, o.Class+" "+o.Name, o.Name)
	}
	row = cmp.Or(o.Class, o.Name, o.Layer)
	return row, g.guess(foreignmap.KindObject, row, o.Layer)
}

// isOver tells a layer that is meant to hide the hero.
func isOver(name string) bool {
	return says(name, "over above overhead overlay foreground roof canopy 지붕 전경")
}
