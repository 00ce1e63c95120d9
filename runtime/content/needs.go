package content

import "slices"

// need says whether the project has what a field needs to have any effect. It is given the field.
type need func(field *Node) bool

// needNamed reads the value of a `needs` tag. It is nil for an unknown name.
func needNamed(name string) need {
	return map[string]need{
		"minions":  anyPhaseHasAMinion,
		"phases":   func(n *Node) bool { return n.parent.Child("phases").Len() > 1 },
		"repeats":  func(n *Node) bool { return canBeSeveral(n.parent.Child("repeats")) },
		"shots":    firesSeveralShots,
		"lots":     isPickedByLot,
		"madness":  casterCanTurnMad,
		"upgrades": func(n *Node) bool { return BossHeroPath.Contains(n.Path()) && len(n.project().Upgrades) > 0 },
		"growth": func(n *Node) bool {
			return slices.ContainsFunc(n.project().Bosses, func(b *Boss) bool { return b.Growth != nil })
		},
		"companions": func(n *Node) bool {
			return len(n.project().Companions) > 0 || n.Type.Kind == KindChoice && n.String() != ""
		},
		"troops":     func(n *Node) bool { return len(n.project().Troops) > 0 || n.String() != "" },
		"entries":    func(n *Node) bool { return n.Len() > 0 },
		"selling":    func(n *Node) bool { return n.project().Rules.SellShare > 0 },
		"conditions": func(n *Node) bool { return n.parent.Child("more").Len() > 0 },
		"elements":   func(n *Node) bool { return len(n.project().Elements) > 0 },
		"targets":    func(n *Node) bool { return n.Targets() != nil && n.Targets().Len() > 0 },
	}[name]
}

// Matters is false for a field that does not apply, or that lacks what its `needs` tag names. Forms leave such a
// field out. A reference that is set always matters, so that it can be cleared.
func (n *Node) Matters() bool {
	if n.position >= 0 || n.Field == nil || n.Field.needs == nil {
		return n.Applies()
	}
	isSet := n.Type.Kind == KindReference && n.String() != ""
	return n.Applies() && (isSet || n.Field.needs(n))
}

// CanWeaken reports whether killing minions can weaken a number, so that marking it as scaled has an effect.
// A unit or a pattern is weakened with whichever phase uses it, and the hero never is.
func (n *Node) CanWeaken() bool {
	for owner := n; owner != nil; owner = owner.parent {
		switch value := owner.pointer().(type) {
		case *Phase:
			return value.Minion != ""
		case *Unit, *Pattern:
			return slices.ContainsFunc(n.project().Bosses, (*Boss).HasMinions)
		}
	}
	return false
}

// HasMinions reports whether any phase has a minion whose deaths weaken it.
func (b *Boss) HasMinions() bool {
	return slices.ContainsFunc(b.Phases, func(p *Phase) bool { return p.Minion != "" })
}

func anyPhaseHasAMinion(field *Node) bool {
	boss, ok := As[Boss](field.parent)
	return ok && boss.HasMinions()
}

func canBeSeveral(count *Node) bool {
	number, _ := As[Scalable](count)
	return number.Value+number.Above > One
}

func isPickedByLot(weight *Node) bool {
	sequence, _ := As[Sequence](weight.parent.parent.parent) // A weight is in a step, which is in a list.
	return sequence.Order == OneByLot
}

// firesSeveralShots is always true of the hero, whose upgrades may add shots.
func firesSeveralShots(field *Node) bool {
	return canBeSeveral(field.parent.Child("count")) || BossHeroPath.Contains(field.Path())
}

// casterCanTurnMad is also true of a skill that waits for a mood that never comes, so that this can be put right.
func casterCanTurnMad(mood *Node) bool {
	caster := mood.parent.parent.parent // A mood is in a skill, which is in a list.
	return caster.Child("mad").Present() || mood.String() != string(MoodAny)
}

func (n *Node) project() *Project {
	for n.parent != nil {
		n = n.parent
	}
	return n.pointer().(*Project)
}
