package content

import (
	"slices"

	"playbench/runtime/locale"
)

// BattleEvent is a list of steps that a monster runs in a battle, between two turns.
type BattleEvent struct {
	Entry[BattleEvent]
	Trigger BattleTrigger `json:"trigger"`
	Below   int           `json:"below" field:"min=1,max=100,default=50,unit=percent,when=trigger:hurt"`
	Round   int           `json:"round" field:"min=1,max=99,default=1,when=trigger:round|every"`
	Steps   []Step        `json:"steps"`
	Extra
}

// BattleTrigger is what sets a [BattleEvent] off.
type BattleTrigger string

// The triggers. All but OnEveryFewRounds fire once in a battle.
const (
	OnHurt           BattleTrigger = "hurt"
	OnRound          BattleTrigger = "round"
	OnEveryFewRounds BattleTrigger = "every"
	OnDeath          BattleTrigger = "death"
)

// Options lists the triggers.
func (BattleTrigger) Options() []BattleTrigger {
	return []BattleTrigger{OnHurt, OnRound, OnEveryFewRounds, OnDeath}
}

// BattleEventPath is the path of a monster's event.
func BattleEventPath(m ID[Monster], event ID[BattleEvent]) Path {
	return MonsterPath(m).Join("events", string(event))
}

func (e *BattleEvent) check(c *checking, at Path) {
	for s := range c.project.StepsRunBy(e.Steps) {
		if s.NeedsMap {
			c.error(at, "event.not-in-battle")
			return
		}
	}
}

// onlyInBattle reports a step of a map's event that needs a monster to run it.
func (c *checking) onlyInBattle(step Path, kind locale.ID) {
	if Root.Join("maps").Contains(step) {
		c.error(step, "event.only-in-battle", locale.Nested("Step", locale.M(kind)))
	}
}

// MonsterPhase is a form that a monster takes while its HP falls.
type MonsterPhase struct {
	Monster *Monster
	// From is the share of HP, in percent, below which the phase begins.
	From int
}

// PhasesOf lists a monster and then what its events turn it into as it is hurt.
func (p *Project) PhasesOf(m *Monster) []MonsterPhase {
	phases := []MonsterPhase{{m, 100}}
	for {
		last := phases[len(phases)-1]
		next := p.nextPhase(last)
		if next.Monster == nil || slices.Contains(phases, next) {
			return phases
		}
		phases = append(phases, next)
	}
}

func (p *Project) nextPhase(after MonsterPhase) (next MonsterPhase) {
	for _, e := range after.Monster.Events {
		if e.Trigger != OnHurt || e.Below <= next.From {
			continue
		}
		for s := range p.StepsRunBy(e.Steps) {
			if into := p.Monsters.Find(s.Becomes); into != nil {
				next = MonsterPhase{into, min(e.Below, after.From)}
			}
		}
	}
	return next
}
