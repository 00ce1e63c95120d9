package fairness

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

// Attack is a skill or a basic attack that comes once, at full strength, while nothing else does.
type Attack struct {
	// Phase is the caster, or has it as a part. Otherwise the caster is the Minion.
	Phase  content.ID[content.Phase]
	Minion content.ID[content.Unit]
	Path   content.Path
}

// Attacks lists those of a phase, or with none those of every phase. Some may turn out to threaten no place.
func Attacks(fight *boss.Fight, only content.ID[content.Phase]) (all []Attack) {
	for _, phase := range Phases(fight, only) {
		all = append(all, attacksOf(fight, fight.Boss.Phases.Find(phase.ID))...)
	}
	return all
}

func attacksOf(fight *boss.Fight, phase *content.Phase) (all []Attack) {
	add := func(owner content.Path, skills content.List[content.Skill]) {
		for _, skill := range skills[:min(len(skills), content.MaxSkills)] {
			attack := Attack{Phase: phase.ID, Path: owner.Join("skills", string(skill.ID))}
			if !slices.Contains(all, attack) {
				all = append(all, attack)
			}
		}
	}
	path := content.PhasePath(fight.Boss.ID, phase.ID)
	add(path, phase.Skills)
	for _, part := range phase.Parts {
		if unit := fight.Project.Units.Find(part.Unit); unit != nil {
			add(content.UnitPath(unit.ID), unit.Skills)
		}
	}
	if phase.Basic != nil {
		all = append(all, Attack{Phase: phase.ID, Path: path.Join("basic")})
	}
	return all
}

// Setup implements [Subject].
func (a Attack) Setup(place Place) boss.Setup {
	return boss.Setup{
		Phase: a.Phase, Minion: a.Minion, Stand: place.At, Distance: place.Distance,
		Aids: boss.Aids{NoMinions: true, Endless: true, Solo: a.Path, Once: true},
	}
}

func (a Attack) answers(s *search, game *boss.Game) []Answer {
	// longestThreat is how long after the hit on a still hero an attack that never ends must be avoided.
	const longestThreat = 5 * content.Second
	answer := Answer{}
	if s.standStill(game) {
		answer = s.escapes(longestThreat)
	} else {
		answer.Otherwise = &Way{leaves: now(game)}
	}
	answer.Attack, answer.Sign = a.Path, s.sign
	return []Answer{answer}
}
