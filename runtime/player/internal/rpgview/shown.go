package rpgview

import (
	"fmt"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// shownState is the part of the game that is animated, as far as the animation has got.
type shownState struct {
	screen rpg.Screen
	party  []shownHero
	gold   int
	talk   rpg.Talk

	// foes is empty outside a battle.
	foes  []shownFoe
	troop content.ID[content.Troop]
	actor int
	order []rpg.Fighter
	// won is set from the last monster's fall, and rewards lists what has come since.
	won     bool
	rewards []logLine
}

type shownHero struct {
	rpg.Hero
	*condition
	member *content.Member
}

type shownFoe struct {
	rpg.Enemy
	*condition
}

// condition is what a battle has done to a fighter, apart from its wounds.
type condition struct {
	statuses []rpg.Status
	guarding bool
	// flinchUntil is the clock at which it has got over a blow.
	flinchUntil int
}

func (v *view) conditionNow(f rpg.Fighter) *condition {
	return &condition{statuses: v.game.Statuses(f), guarding: v.game.Guarding(f)}
}

func (v *view) showParty() {
	v.shown.party = nil
	for place, hero := range v.game.Party() {
		v.shown.party = append(v.shown.party, shownHero{hero, v.conditionNow(rpg.Fighter{Index: place}), v.game.Member(place)})
	}
	v.shown.actor = min(v.shown.actor, len(v.shown.party)-1)
}

// showGame takes all but the screen from the game as it is.
func (v *view) showGame() {
	g := v.game
	v.shown = shownState{screen: v.shown.screen, gold: g.Gold(), troop: g.Troop(), actor: g.Actor(), order: g.TurnOrder()}
	v.shown.talk, _ = g.Talk()
	v.showParty()
	for i, enemy := range g.Enemies() {
		v.shown.foes = append(v.shown.foes, shownFoe{enemy, v.conditionNow(rpg.Fighter{Monster: true, Index: i})})
	}
}

func (s *shownState) inBattle() bool { return len(s.foes) > 0 }

// fighting is the party without its reserves.
func (s *shownState) fighting() []shownHero { return s.party[:min(len(s.party), content.PartySize)] }

func (s *shownState) alone() bool { return len(s.party) == 1 }

// has is false for [rpg.Everyone], and for a hero who has left the party since an event.
func (s *shownState) has(f rpg.Fighter) bool {
	if f.Monster {
		return f.Index < len(s.foes)
	}
	return f.Index >= 0 && f.Index < len(s.party)
}

// condition is a spare one for a fighter who is not shown.
func (s *shownState) condition(f rpg.Fighter) *condition {
	switch {
	case !s.has(f):
		return &condition{}
	case f.Monster:
		return s.foes[f.Index].condition
	default:
		return s.party[f.Index].condition
	}
}

// hero is a spare one for a fighter who is not a hero in view.
func (s *shownState) hero(f rpg.Fighter) *rpg.Hero {
	if f.Monster || !s.has(f) {
		return &rpg.Hero{}
	}
	return &s.party[f.Index].Hero
}

func (s *shownState) addHP(f rpg.Fighter, amount int) {
	if f.Monster && s.has(f) {
		s.foes[f.Index].HP += amount
	} else {
		s.hero(f).HP += amount
	}
}

// sprite is the picture of a fighter who is shown.
func (s *shownState) sprite(f rpg.Fighter) content.SpriteID {
	if f.Monster {
		return mapart.Battler(s.foes[f.Index].Monster.Sprite)
	}
	return s.party[f.Index].member.Sprite
}

// name is that of a fighter who is shown.
func (s *shownState) name(f rpg.Fighter) content.Text {
	if f.Monster {
		return s.foes[f.Index].Monster.ShownName()
	}
	return *s.party[f.Index].member.Name
}

// health words a fighter's HP, for a touch screen's button that stands for it.
func (s *shownState) health(f rpg.Fighter) locale.Message {
	var hp, most int
	if f.Monster {
		hp, most = s.foes[f.Index].HP, s.foes[f.Index].MaxHP
	} else {
		hp, most = s.party[f.Index].HP, s.party[f.Index].MaxHP
	}
	return draw.Worded(locale.Plain(fmt.Sprintf("%d/%d", max(hp, 0), most)))
}

// side lists the heroes who fight, or the monsters that have not gone.
func (s *shownState) side(monsters bool) (all []rpg.Fighter) {
	if !monsters {
		for place := range s.fighting() {
			all = append(all, rpg.Fighter{Index: place})
		}
		return all
	}
	for i := range s.foes {
		if !s.foes[i].Gone {
			all = append(all, rpg.Fighter{Monster: true, Index: i})
		}
	}
	return all
}
