package content

// BattleStep starts a turn-based battle, from which the hero cannot flee.
type BattleStep struct {
	Foes
	Aftermath
	Extra
}

func (s *BattleStep) perform(g StepRunner) { g.Battle(s.Foes) }

func (s *BattleStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForBattle, NeedsMap: true, foes: s.Foes}
}

func (s *BattleStep) line(w stepWords) StepLine {
	if s.Against == AgainstTroop {
		return w.line("sword", "story.step.battle.troop")
	}
	return w.line("sword", "story.step.battle")
}

// Aftermath is what follows a fight. With no steps for losing, a loss ends the game.
type Aftermath struct {
	Won  []Step `json:"won"`
	Lost []Step `json:"lost"`
}

func (*Aftermath) branches() int { return 2 }

func (a *Aftermath) branch(i int) branch { return branch{steps: [...][]Step{a.Won, a.Lost}[i]} }
