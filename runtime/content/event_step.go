package content

import (
	"image"
	"iter"
)

// Step is one thing that an event does. Exactly one of its fields is set.
type Step struct {
	Say       *SayStep       `json:"say,omitzero" field:"oneof"`
	Choice    *ChoiceStep    `json:"choice,omitzero" field:"oneof"`
	If        *IfStep        `json:"if,omitzero" field:"oneof"`
	SetFlag   *FlagStep      `json:"setFlag,omitzero" field:"oneof"`
	Give      *Carried       `json:"give,omitzero" field:"oneof"`
	Take      *Carried       `json:"take,omitzero" field:"oneof"`
	Gold      *GoldStep      `json:"gold,omitzero" field:"oneof"`
	Heal      *HealStep      `json:"heal,omitzero" field:"oneof"`
	Battle    *BattleStep    `json:"battle,omitzero" field:"oneof"`
	BossFight *BossFightStep `json:"bossFight,omitzero" field:"oneof"`
	Shop      *ShopStep      `json:"shop,omitzero" field:"oneof"`
	Teleport  *TeleportStep  `json:"teleport,omitzero" field:"oneof"`
	Music     *MusicStep     `json:"music,omitzero" field:"oneof"`
	Run       *RunStep       `json:"run,omitzero" field:"oneof"`
	Erase     *EraseStep     `json:"erase,omitzero" field:"oneof"`
	Ending    *EndingStep    `json:"ending,omitzero" field:"oneof"`
	Extra
}

// Speech is words in the dialogue box. With no speaker they are narration.
type Speech struct {
	Speaker  Text     `json:"speaker,omitzero"`
	Portrait SpriteID `json:"portrait,omitempty" field:"optional"`
	Text     Text     `json:"text" field:"multiline"`
}

// SayStep shows words and waits for the player.
type SayStep struct {
	Speech
	Extra
}

// ChoiceStep asks a question, and runs the steps of the answer.
type ChoiceStep struct {
	Speech
	Answers []Answer `json:"answers"`
	Extra
}

func (s *ChoiceStep) setDefault() {
	s.Answers = []Answer{{Text: worded("event.yes")}, {Text: worded("event.no")}}
}

// Answer is one option of a choice.
type Answer struct {
	Text Text `json:"text"`
	Visibility
	Steps []Step `json:"steps"`
	Extra
}

// IfStep runs one list of steps or the other.
type IfStep struct {
	Test   EventTest `json:"test"`
	Flag   ID[Flag]  `json:"flag,omitempty" field:"when=test:flag"`
	Item   ID[Item]  `json:"item,omitempty" field:"when=test:item"`
	Amount int       `json:"amount" field:"default=1,when=test:item|gold|level"`
	// Spend takes what was tested for when the test passes, as a door takes its key.
	Spend bool   `json:"spend,omitzero" field:"when=test:item|gold"`
	Then  []Step `json:"then"`
	Else  []Step `json:"else"`
	Extra
}

// EventTest is what an [IfStep] looks at.
type EventTest string

// The tests: a flag is on, or the hero has at least the amount.
const (
	TestFlag  EventTest = "flag"
	TestItem  EventTest = "item"
	TestGold  EventTest = "gold"
	TestLevel EventTest = "level"
)

// Options lists the tests.
func (EventTest) Options() []EventTest { return []EventTest{TestFlag, TestItem, TestGold, TestLevel} }

// FlagStep turns a flag on or off.
type FlagStep struct {
	Flag ID[Flag] `json:"flag"`
	On   bool     `json:"on" field:"default=true"`
	Extra
}

// GoldStep gives gold, or with a negative amount takes it.
type GoldStep struct {
	Amount int `json:"amount" field:"min=-1000000,default=100,unit=gold"`
	Extra
}

// HealStep restores shares of the hero's maximums.
type HealStep struct {
	HP int `json:"hp" field:"max=100,default=100,unit=percent"`
	MP int `json:"mp" field:"max=100,default=100,unit=percent"`
	Extra
}

// Aftermath is what follows a fight. With no steps for losing, a loss ends the game.
type Aftermath struct {
	Won  []Step `json:"won"`
	Lost []Step `json:"lost"`
}

// BattleStep starts a turn-based battle, from which the hero cannot flee.
type BattleStep struct {
	Monster ID[Monster] `json:"monster"`
	Aftermath
	Extra
}

// BossFightStep starts a fight of the boss mode.
type BossFightStep struct {
	Boss  ID[Boss]  `json:"boss"`
	Build ID[Build] `json:"build,omitempty" field:"optional"`
	Aftermath
	Extra
}

// ShopStep opens a shop, and waits until the hero leaves it.
type ShopStep struct {
	Shop ID[Shop] `json:"shop"`
	Extra
}

// TeleportStep moves the hero to a cell of a map, or with none to its start.
type TeleportStep struct {
	Map ID[Map]   `json:"map"`
	To  *Position `json:"to,omitzero"`
	Extra
}

// Arrival is the cell that the step leads to, on its map.
func (s *TeleportStep) Arrival(m *Map) image.Point {
	if s.To != nil {
		return s.To.Point()
	}
	return m.Start.Point()
}

// MusicStep changes the music until the hero leaves the map. With none, the map's own comes back.
type MusicStep struct {
	Music ID[Sound] `json:"music,omitzero" field:"optional,music"`
	Extra
}

// RunStep runs a shared event, and then goes on.
type RunStep struct {
	Event ID[SharedEvent] `json:"event"`
	Extra
}

// EraseStep takes the map's event that is running off the map for good.
type EraseStep struct {
	Extra
}

// EndingStep ends the game.
type EndingStep struct {
	Title  Text     `json:"title"`
	Text   Text     `json:"text" field:"multiline"`
	Sprite SpriteID `json:"sprite,omitempty" field:"optional"`
	Won    bool     `json:"won" field:"default=true"`
	Extra
}

// Branches is how many lists of steps the step holds.
func (s *Step) Branches() int {
	switch {
	case s.Choice != nil:
		return len(s.Choice.Answers)
	case s.If != nil || s.Battle != nil || s.BossFight != nil:
		return 2
	default:
		return 0
	}
}

// Branch is one of the step's lists: an answer's, then and else, or won and lost.
func (s *Step) Branch(i int) []Step {
	switch {
	case i < 0 || i >= s.Branches():
		return nil
	case s.Choice != nil:
		return s.Choice.Answers[i].Steps
	case s.If != nil:
		return [...][]Step{s.If.Then, s.If.Else}[i]
	case s.Battle != nil:
		return [...][]Step{s.Battle.Won, s.Battle.Lost}[i]
	default:
		return [...][]Step{s.BossFight.Won, s.BossFight.Lost}[i]
	}
}

// BranchPath is the path of a branch of the step that is at a path.
func (s *Step) BranchPath(at Path, i int) Path {
	switch {
	case s.Choice != nil:
		return at.Join("choice", "answers").Index(i).Join("steps")
	case s.If != nil:
		return at.Join("if", [...]string{"then", "else"}[i])
	case s.Battle != nil:
		return at.Join("battle", [...]string{"won", "lost"}[i])
	default:
		return at.Join("bossFight", [...]string{"won", "lost"}[i])
	}
}

// AllSteps yields steps and all that their branches hold, parents first.
func AllSteps(steps []Step) iter.Seq[*Step] {
	return func(yield func(*Step) bool) { walkSteps(steps, yield) }
}

func walkSteps(steps []Step, yield func(*Step) bool) bool {
	for i := range steps {
		s := &steps[i]
		if !yield(s) {
			return false
		}
		for branch := range s.Branches() {
			if !walkSteps(s.Branch(branch), yield) {
				return false
			}
		}
	}
	return true
}
