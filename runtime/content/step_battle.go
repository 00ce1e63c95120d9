package content

// BattleStep starts a turn-based battle, from which the hero cannot flee.
type BattleStep struct {
	Monster ID[Monster] `json:"monster"`
	Aftermath
	Extra
}

func (s *BattleStep) perform(g StepRunner) { g.Battle(s.Monster) }

func (s *BattleStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForBattle, monster: s.Monster}
}

func (*BattleStep) line(w stepWords) StepLine { return w.line("sword", "story.step.battle") }

// Aftermath is what follows a fight. With no steps for losing, a loss ends the game.
type Aftermath struct {
	Won  []Step `json:"won"`
	Lost []Step `json:"lost"`
}

func (*Aftermath) branches() int { return 2 }

func (a *Aftermath) branch(i int) branch { return branch{steps: [...][]Step{a.Won, a.Lost}[i]} }
