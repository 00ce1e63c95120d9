package content

import (
	"cmp"
	"reflect"
	"slices"

	"playbench/runtime/locale"
)

// Step is one thing that an event does. Exactly one of its fields is set.
type Step struct {
	Say       *SayStep       `json:"say,omitzero" field:"oneof"`
	Choice    *ChoiceStep    `json:"choice,omitzero" field:"oneof"`
	If        *IfStep        `json:"if,omitzero" field:"oneof"`
	SetFlag   *FlagStep      `json:"setFlag,omitzero" field:"oneof"`
	Variable  *VariableStep  `json:"variable,omitzero" field:"oneof"`
	Party     *PartyStep     `json:"party,omitzero" field:"oneof"`
	Give      *GiveStep      `json:"give,omitzero" field:"oneof"`
	Take      *TakeStep      `json:"take,omitzero" field:"oneof"`
	Gold      *GoldStep      `json:"gold,omitzero" field:"oneof"`
	Heal      *HealStep      `json:"heal,omitzero" field:"oneof"`
	Battle    *BattleStep    `json:"battle,omitzero" field:"oneof"`
	BossFight *BossFightStep `json:"bossFight,omitzero" field:"oneof"`
	Shop      *ShopStep      `json:"shop,omitzero" field:"oneof"`
	Teleport  *TeleportStep  `json:"teleport,omitzero" field:"oneof"`
	Move      *MoveStep      `json:"move,omitzero" field:"oneof"`
	Turn      *TurnStep      `json:"turn,omitzero" field:"oneof"`
	Wait      *WaitStep      `json:"wait,omitzero" field:"oneof"`
	Fade      *FadeStep      `json:"fade,omitzero" field:"oneof"`
	Tint      *TintStep      `json:"tint,omitzero" field:"oneof"`
	Shake     *ShakeStep     `json:"shake,omitzero" field:"oneof"`
	Picture   *PictureStep   `json:"picture,omitzero" field:"oneof"`
	Sound     *SoundStep     `json:"sound,omitzero" field:"oneof"`
	Music     *MusicStep     `json:"music,omitzero" field:"oneof"`
	Summon    *SummonStep    `json:"summon,omitzero" field:"oneof"`
	Transform *TransformStep `json:"transform,omitzero" field:"oneof"`
	Run       *RunStep       `json:"run,omitzero" field:"oneof"`
	Erase     *EraseStep     `json:"erase,omitzero" field:"oneof"`
	Ending    *EndingStep    `json:"ending,omitzero" field:"oneof"`
	Extra
}

// kind is the field that is set, or nil in a step that this version does not know.
func (s *Step) kind() stepKind {
	return cmp.Or(
		ifSet(s.Say), ifSet(s.Choice), ifSet(s.If), ifSet(s.SetFlag), ifSet(s.Give), ifSet(s.Take), ifSet(s.Gold), ifSet(s.Heal),
		ifSet(s.Battle), ifSet(s.BossFight), ifSet(s.Shop), ifSet(s.Teleport), ifSet(s.Music), ifSet(s.Run), ifSet(s.Erase),
		ifSet(s.Ending), ifSet(s.Variable), ifSet(s.Party), ifSet(s.Move), ifSet(s.Turn), ifSet(s.Wait), ifSet(s.Fade),
		ifSet(s.Tint), ifSet(s.Shake), ifSet(s.Picture), ifSet(s.Sound), ifSet(s.Summon), ifSet(s.Transform),
	)
}

func ifSet[T any, P interface {
	*T
	stepKind
}](kind P) stepKind {
	if kind == nil {
		return nil
	}
	return kind
}

// stepKind is all the behaviour of a kind of step. Each kind has a file step_*.go.
type stepKind interface {
	// perform does the step in a game.
	perform(g StepRunner)
	// summary tells the bots and the story check what the step may do.
	summary() StepSummary
	// line is the step's row in the outline of its event.
	line(w stepWords) StepLine
}

// StepRunner is a game, as a step acts on it. It holds numbers within its limits, and reports an id that names nothing.
type StepRunner interface {
	Flag(id ID[Flag]) bool
	Values
	Gold() int
	Level() int
	InParty(id ID[Companion]) bool
	Overlay() Overlay
	// Draw picks a number from 0 to n-1.
	Draw(n int) int

	SetFlag(id ID[Flag], on bool)
	SetVariable(id ID[Variable], value int)
	SetInParty(id ID[Companion], in bool)
	// Give takes items away if the count is negative.
	Give(item ID[Item], count int)
	AddGold(amount int)
	Restore(stat HeroStat, percent int)
	Teleport(to *TeleportStep)
	PlayMusic(music ID[Sound])
	PlaySound(sound ID[Sound])
	Turn(who Actor, direction Direction)
	Summon(monster ID[Monster])
	Transform(monster ID[Monster])
	EraseEvent()
	RunShared(event ID[SharedEvent])
	TakeBranch(i int)

	// These make the event wait, as the step's [StepSummary.Waits] must say.
	Say(text Text)
	Play(scene Scene)
	Move(who Actor, direction Direction, cells int)
	Battle(foes Foes)
	BossFight(boss ID[Boss], build ID[Build])
	OpenShop(shop ID[Shop])
	End(won bool)
}

// Perform does the step in a game.
func (s *Step) Perform(g StepRunner) {
	if kind := s.kind(); kind != nil {
		kind.perform(g)
	}
}

// StepSummary is what a step may do, apart from the steps in its branches.
type StepSummary struct {
	Waits    StepWait
	Speech   *Speech
	Answers  []Answer
	Ending   *EndingStep
	Teleport *TeleportStep
	Runs     ID[SharedEvent]
	Becomes  ID[Monster]
	Heals    bool
	// NeedsMap is set for a step that cannot run in a battle, and NeedsBattle for one that runs only there.
	NeedsMap, NeedsBattle bool

	erases            bool
	turnsOn, turnsOff ID[Flag]
	// lowers is a variable that the step may make smaller.
	lowers ID[Variable]
	// gives and takes are keys of [goods], and amount is how much.
	gives, takes ID[Item]
	amount       int
	foes         Foes
	joins        ID[Companion]
	moves        Actor
	shop         ID[Shop]
	test         *IfStep
}

// StepWait is what must be over before an event goes on from a step. It is zero for a step that takes no time.
type StepWait uint8

// What a step can wait for.
const (
	WaitsForReply StepWait = iota + 1
	WaitsForBattle
	WaitsForBossFight
	WaitsForShop
	WaitsForScene
	WaitsForEver
)

// Summary says what the step may do. It is zero for nil.
func (s *Step) Summary() StepSummary {
	if s != nil {
		if kind := s.kind(); kind != nil {
			return kind.summary()
		}
	}
	return StepSummary{}
}

// StepLine is a step's row in the outline of its event.
type StepLine struct {
	Sprite SpriteID
	Words  locale.Message
}

// stepWords holds the wordings of a step's fields, which its message may use.
type stepWords struct {
	language locale.Language
	fields   []locale.Arg
}

func (w stepWords) line(sprite SpriteID, id locale.ID, more ...locale.Arg) StepLine {
	return StepLine{sprite, locale.M(id, slices.Concat(w.fields, more)...)}
}

// Line words the step, given the wordings of its fields in a language.
func (s *Step) Line(language locale.Language, fields []locale.Arg) StepLine {
	if kind := s.kind(); kind != nil {
		return kind.line(stepWords{language, fields})
	}
	return StepLine{Words: locale.M("story.step.unknown")}
}

// StepSprite is the picture of the kind of step that a field of [Step] holds.
func StepSprite(kind *Field) SpriteID { return blankStep(kind).line(stepWords{}).Sprite }

// StepFits reports whether a kind of step can run in the event at a path. A shared event may hold any.
func StepFits(kind *Field, event Path) bool {
	does := blankStep(kind).summary()
	misplaced := does.NeedsMap && event.Head(1) == "/monsters" || does.NeedsBattle && event.Head(1) == "/maps"
	return !misplaced
}

func blankStep(kind *Field) stepKind { return reflect.New(kind.Type.goType).Interface().(stepKind) }

// branching is a kind of step that holds lists of steps, and runs one of them. They are numbered in the order of its fields.
type branching interface {
	branches() int
	branch(i int) branch
}

// branch is a list of steps, and what the story check must know of the way into it.
type branch struct {
	steps []Step
	needs fact
	// barredBy is a flag that keeps the hero out while it is on.
	barredBy ID[Flag]
	// test is the one that must pass, if any. If it counts, enough must be there to be had.
	test   *IfStep
	counts bool
}

// branches yields each of the step's lists.
func (s *Step) branches(yield func(branch) bool) {
	if kind, ok := s.kind().(branching); ok {
		for i := range kind.branches() {
			if !yield(kind.branch(i)) {
				return
			}
		}
	}
}

// Branch is one of the step's lists: an answer's, then and else, or won and lost. It is nil if there is no such list.
func (s *Step) Branch(i int) []Step {
	if kind, ok := s.kind().(branching); ok && i < kind.branches() {
		return kind.branch(i).steps
	}
	return nil
}

// BranchPath is the path of a branch of the step that is at a path.
func (s *Step) BranchPath(at Path, i int) Path {
	var lists []*Node
	step := &Node{Type: TypeOf[Step](), position: -1, value: reflect.ValueOf(s).Elem()}
	step.Walk(func(n *Node) bool {
		if n.Type.Element == step.Type {
			lists = append(lists, n)
		}
		return n.Type.Element != step.Type
	})
	if i >= len(lists) { // An edit has taken the branch away.
		return at
	}
	return at + lists[i].Path()
}
