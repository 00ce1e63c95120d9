package foreignmap

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// meaning is what some words say that a thing is.
type meaning struct {
	becomes content.ImportedAs
	words   Words
}

// meanings is in order: "boss spawn" is a boss, and "wall shadows" are no walls.
func meanings() []meaning {
	return []meaning{
		{content.AsNothing, DecorWords + " " + NegatingWords},
		{content.AsBoss, "boss 보스"},
		{content.AsStart, "player hero 플레이어 주인공 용사"},
		{content.AsMonster, "monster enemy enemies mob foe 몬스터 적"},
		{content.AsShop, "shop store merchant vendor shopkeeper 상점 상인"},
		{content.AsRandom, "random 랜덤"},
		{content.AsStart, "start 시작"},
		{content.AsSpawn, "spawn spawner spawnpoint minion 출현 스폰"},
		{content.AsWall, WallWords},
		{content.AsEmpty, "empty 빈칸"},
		{content.AsNothing, "floor ground grass path road ladder stair door bridge 바닥 길 문"},
	}
}

// These count only at the end of a name.
const (
	creatureWords Words = "zombie skeleton goblin orc ogre troll kobold slime ghost ghoul " +
		"vampire mummy demon imp dragon golem bandit bat rat spider snake scorpion wolf wolves bear boar " +
		"좀비 해골 고블린 오크 슬라임 유령 드래곤 박쥐 거미 늑대"
	// What a hero walks onto or talks to is no wall, even in a layer of obstacles.
	visitedWords Words = "npc villager portal exit warp teleport teleporter trigger item pickup coin key " +
		"potion health ammo weapon gun shotgun sword 주민 포털 출구 아이템"
)

// guesser tells from names what things are.
type guesser struct {
	project *content.Project
	// monsters is by id and by name in each language, as normalized makes them.
	monsters map[string]content.ID[content.Monster]
	known    map[string]content.ImportedAs
}

func normalized(name string) string {
	return strings.ToLower(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(norm.NFC.String(name)))
}

func newGuesser(p *content.Project) *guesser {
	g := &guesser{project: p, monsters: map[string]content.ID[content.Monster]{}, known: map[string]content.ImportedAs{}}
	for _, monster := range p.Monsters {
		for _, language := range locale.Languages() {
			g.monsters[normalized(monster.Name.In(language))] = monster.ID
		}
	}
	for _, monster := range p.Monsters {
		g.monsters[normalized(string(monster.ID))] = monster.ID
	}
	delete(g.monsters, "")
	return g
}

// meaningOf is empty if a name says nothing.
func (g *guesser) meaningOf(name string) content.ImportedAs {
	becomes, known := g.known[name]
	if !known {
		becomes = cmp.Or(wallOrNothing(name), g.readName(name))
		g.known[name] = becomes
	}
	return becomes
}

// wallOrNothing is empty if a name does not say whether a thing blocks the way.
func wallOrNothing(name string) content.ImportedAs {
	switch passage := PassageOf(name); {
	case passage == Blocks:
		return content.AsWall
	case passage == Passable, WallWords.In(name) && Words("top").End(name):
		return content.AsNothing
	}
	return ""
}

func (g *guesser) readName(name string) content.ImportedAs {
	if i := slices.IndexFunc(meanings(), func(m meaning) bool { return m.words.In(name) }); i >= 0 {
		return meanings()[i].becomes
	}
	switch monster := g.monsters[normalized(name)]; {
	case monster != "" && monster == g.project.Defaults.Boss:
		return content.AsBoss
	case monster != "" || creatureWords.End(name):
		return content.AsMonster
	case visitedWords.End(name):
		return content.AsNothing
	}
	return ""
}

// first finds the first hint that says anything. Both results are empty if none does.
func (g *guesser) first(hints []string) (string, content.ImportedAs) {
	for _, hint := range hints {
		if becomes := g.meaningOf(hint); becomes != "" {
			return hint, becomes
		}
	}
	return "", ""
}

// guess follows the first hint that says anything. A layer of art is walls or
// nothing, since one called "Shop" is the picture of a building.
func (g *guesser) guess(area Area) content.ImportedAs {
	if area.Kind != KindLayer {
		_, becomes := g.first(area.Hints)
		return cmp.Or(becomes, content.AsNothing)
	}
	for _, hint := range area.Hints {
		if Words("top").In(hint) && !CollisionWords.In(hint) {
			return content.AsNothing
		}
		if becomes := g.meaningOf(hint); becomes == content.AsWall || becomes == content.AsNothing {
			return becomes
		}
	}
	return content.AsNothing
}

// classify names an object's row after its class or name, and after whatever else decides what it becomes.
// A figure is one whatever its properties say. Otherwise those count first, then its name, its tile or tags, and its layer.
func (g *guesser) classify(o *Object) (row string, becomes content.ImportedAs) {
	row = cmp.Or(o.Class, o.Name)
	becomes = g.meaningOf(row)
	if named := g.meaningOf(o.Name); named != "" && named != becomes {
		row, becomes = o.Class+"/"+o.Name, cmp.Or(g.meaningOf(o.Class+" "+o.Name), named)
	}
	if becomes != "" && becomes != content.AsWall && becomes != content.AsNothing {
		return row, becomes
	}
	for _, mark := range Marks(o.Properties) {
		if marked := wallOrNothing(mark); marked != "" && marked == becomes {
			break
		} else if marked != "" {
			return joined(row, mark), marked
		}
	}
	if becomes != "" {
		return row, becomes
	}
	if hint, hinted := g.first(o.Hints); hinted != "" {
		return joined(row, hint), hinted
	}
	if _, layered := g.first(o.LayerHints); layered != "" && layered != content.AsNothing {
		return joined(o.Layer, row), layered
	}
	if row == "" && len(o.Hints) > 0 {
		row = o.Hints[0]
	}
	return cmp.Or(row, o.Layer), content.AsNothing
}

func joined(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "/" + second
}

// overheadWords name a layer that the hero walks under.
const overheadWords Words = "over above overhead roof canopy 지붕"

// isOver tells a layer that is meant to hide the hero.
func isOver(name string) bool { return (overheadWords + " overlay foreground 전경").In(name) }
