package blocks

import (
	"strconv"
	"sync"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// Op says which block a block is. That of a hat, a command or a reading is the name of its method.
type Op string

// The blocks that need more than their [Spec] to be written or read.
const (
	SpotHat     Op = "onEnemySpot"
	Wait        Op = "wait"
	Repeat      Op = "repeat"
	Forever     Op = "forever"
	RepeatUntil Op = "repeatUntil"
	If          Op = "if"
	IfElse      Op = "ifElse"
	Stop        Op = "stop"
	Get         Op = "get"
	Set         Op = "set"
	Change      Op = "change"
	Define      Op = "define"
	Call        Op = "call"
	Parameter   Op = "parameter"
	Add         Op = "add"
	Join        Op = "join"
	And         Op = "and"
	Or          Op = "or"
	Not         Op = "not"
	IsTrue      Op = "isTrue"
)

// Category is a part of the palette.
type Category string

// The categories.
const (
	Events    Category = "events"
	Motion    Category = "motion"
	Gun       Category = "gun"
	Sensing   Category = "sensing"
	Enemy     Category = "enemy"
	Control   Category = "control"
	Operators Category = "operators"
	Variables Category = "variables"
	Own       Category = "own"
)

// Categories lists the categories in the order of the palette.
func Categories() []Category {
	return []Category{Events, Motion, Gun, Control, Sensing, Enemy, Operators, Variables, Own}
}

// Label is the category's name in the catalogue.
func (c Category) Label() locale.ID { return locale.ID("blocks.category." + c) }

// Shape says where a block fits.
type Shape int

// The shapes.
const (
	Statement Shape = iota
	Hat             // starts a stack
	Cap             // a statement that nothing can follow
	Reporter        // a number or a text
	Predicate       // true or false
)

// IsValue reports whether the block goes in a slot.
func (s Shape) IsValue() bool { return s == Reporter || s == Predicate }

// SlotKind says what a slot takes.
type SlotKind int

// The kinds of slot.
const (
	NumberSlot  SlotKind = iota // empty is 0
	AnySlot                     // what looks like a number is one
	TextSlot                    // keeps the look of what is typed, so 007 is a text
	BooleanSlot                 // empty is false
)

// Slot is a place for a value in a block.
type Slot struct {
	Kind SlotKind
	// Example is what it holds in the palette.
	Example string
	// needs is the loosest code that may stand there without brackets.
	needs precedence
}

// precedence is how tightly a piece of JavaScript holds together.
type precedence int

const (
	bindsChoice precedence = iota
	bindsOr
	bindsAnd
	bindsEquality
	bindsOrder
	bindsSum
	bindsProduct
	bindsWhole
)

// Spec describes one kind of block.
type Spec struct {
	Op       Op
	Category Category
	Shape    Shape
	Slots    []Slot
	// Mouths is how many lists of blocks it holds: its Body, and then its Else.
	Mouths int
	// Code is its JavaScript, with $1, $2 and $3 for its slots, if that is one
	// expression. Both writing and reading go by it.
	Code string
	// Function is the declaration of a function that Code calls.
	Function string
	Help     locale.ID

	binds      precedence
	takesATurn bool
}

// Label is the block's wording, with the arguments A, B and C for its slots and Name for its name.
func (s *Spec) Label() locale.ID { return locale.ID("blocks.op." + s.Op) }

// New returns the block as the palette offers it.
func (s *Spec) New() *Block {
	b := &Block{Op: s.Op}
	for _, slot := range s.Slots {
		b.Inputs = append(b.Inputs, Input{Text: slot.Example})
	}
	return b
}

// Vocabulary lists every kind of block. Callers share it, and must not change it.
var Vocabulary = sync.OnceValue(func() []*Spec {
	own := append(controlSpecs(), operatorSpecs()...)
	for _, s := range own {
		s.Help = s.Label() + ".help"
	}
	return append(apiSpecs(), own...)
})

// Find returns the description of a block, or nil if there is no such block.
func Find(op Op) *Spec { return byOp()[op] }

var byOp = sync.OnceValue(func() map[Op]*Spec {
	specs := map[Op]*Spec{}
	for _, s := range Vocabulary() {
		specs[s.Op] = s
	}
	return specs
})

// EventName is what the code of a [Spec] calls the argument of onEnemySpot.
const EventName = "e"

func apiSpecs() (specs []*Spec) {
	for _, m := range robotapi.Handlers() {
		specs = append(specs, &Spec{Op: Op(m.Name), Category: Events, Shape: Hat, Help: m.Help()})
	}
	for _, m := range robotapi.OnThis() {
		s := &Spec{Op: Op(m.Name), Category: Motion, Code: "this." + m.Name + "($1)", Help: m.Help(), binds: bindsWhole}
		s.takesATurn = m.Kind == robotapi.Command
		s.Slots = []Slot{{Example: strconv.FormatFloat(m.Example, 'f', -1, 64)}}
		switch {
		case m.Kind == robotapi.Reading:
			s.Category, s.Shape, s.Slots, s.Code = Sensing, Reporter, nil, "this."+m.Name+"()"
		case m.Kind == robotapi.Output:
			s.Category, s.Slots = Sensing, []Slot{{Kind: TextSlot, Example: "!"}}
		case m.Name == "shoot" || m.Part == robotapi.Turret || m.Part == robotapi.Radar:
			s.Category = Gun
		}
		if m.Name == "shoot" {
			specs = append([]*Spec{s}, specs...) // It heads its category.
		} else {
			specs = append(specs, s)
		}
	}
	for _, m := range robotapi.OnSpotEvent() {
		op, code := Op("enemy."+m.Name), EventName+"."+m.Name+"()"
		specs = append(specs, &Spec{Op: op, Category: Enemy, Shape: Reporter, Code: code, Help: m.Help(), binds: bindsWhole})
	}
	return specs
}

func controlSpecs() []*Spec {
	test, ten := []Slot{{Kind: BooleanSlot}}, []Slot{{Example: "10"}}
	return []*Spec{
		{Op: If, Category: Control, Slots: test, Mouths: 1},
		{Op: IfElse, Category: Control, Slots: test, Mouths: 2},
		{Op: Repeat, Category: Control, Slots: ten, Mouths: 1},
		{Op: RepeatUntil, Category: Control, Slots: test, Mouths: 1},
		{Op: Forever, Category: Control, Shape: Cap, Mouths: 1},
		{Op: Wait, Category: Control, Slots: ten},
		{Op: Stop, Category: Control, Shape: Cap},
		{Op: Get, Category: Variables, Shape: Reporter},
		{Op: Set, Category: Variables, Slots: []Slot{{Kind: AnySlot, Example: "0"}}},
		{Op: Change, Category: Variables, Slots: []Slot{{Example: "1"}}},
		{Op: Define, Category: Own, Shape: Hat},
		{Op: Call, Category: Own},
		{Op: Parameter, Category: Own, Shape: Reporter},
	}
}

const (
	pickRandom = `function pickRandom(from, to) {
  var low = Math.min(from, to), high = Math.max(from, to);
  var whole = low % 1 === 0 && high % 1 === 0;
  return whole ? low + Math.floor(Math.random() * (high - low + 1)) : low + Math.random() * (high - low);
}`
	shortestTurn = `function shortestTurn(angle) {
  return ((angle % 360) + 540) % 360 - 180;
}`
)

func operatorSpecs() []*Spec {
	infix := func(op Op, shape Shape, sign string, binds precedence, kind SlotKind, example string) *Spec {
		slots := []Slot{{kind, "", binds}, {kind, example, binds + 1}}
		return &Spec{Op: op, Shape: shape, Code: "$1 " + sign + " $2", binds: binds, Slots: slots}
	}
	function := func(op Op, code string, slots ...Slot) *Spec {
		return &Spec{Op: op, Shape: Reporter, Code: code, Slots: slots, binds: bindsWhole}
	}
	ofDegrees := func(op Op) *Spec {
		return function(op, "Math."+string(op)+"($1 * Math.PI / 180)", Slot{Example: "30", needs: bindsProduct})
	}
	toDegrees := func(op Op, arguments string, slots ...Slot) *Spec {
		code := "Math." + string(op) + arguments + " * 180 / Math.PI"
		return &Spec{Op: op, Shape: Reporter, Code: code, Slots: slots, binds: bindsProduct}
	}
	number, test, either := Slot{}, Slot{Kind: BooleanSlot, needs: bindsOr}, Slot{Kind: AnySlot, needs: bindsOr}
	random := function("random", "pickRandom($1, $2)", Slot{Example: "1"}, Slot{Example: "10"})
	shortest := function("shortestTurn", "shortestTurn($1)", Slot{Example: "350"})
	random.Function, shortest.Function = pickRandom, shortestTurn
	specs := []*Spec{
		infix("less", Predicate, "<", bindsOrder, NumberSlot, "150"),
		infix("greater", Predicate, ">", bindsOrder, NumberSlot, "150"),
		infix("equal", Predicate, "===", bindsEquality, AnySlot, "0"),
		infix(Add, Reporter, "+", bindsSum, NumberSlot, ""),
		infix("subtract", Reporter, "-", bindsSum, NumberSlot, ""),
		infix("multiply", Reporter, "*", bindsProduct, NumberSlot, ""),
		infix("divide", Reporter, "/", bindsProduct, NumberSlot, ""),
		random, shortest,
		infix(And, Predicate, "&&", bindsAnd, BooleanSlot, ""),
		infix(Or, Predicate, "||", bindsOr, BooleanSlot, ""),
		{Op: Not, Shape: Predicate, Code: "!$1", Slots: []Slot{{Kind: BooleanSlot, needs: bindsWhole}}, binds: bindsWhole},
		infix("atMost", Predicate, "<=", bindsOrder, NumberSlot, "150"),
		infix("atLeast", Predicate, ">=", bindsOrder, NumberSlot, "150"),
		infix("unequal", Predicate, "!==", bindsEquality, AnySlot, "0"),
		{Op: "true", Shape: Predicate, Code: "true", binds: bindsWhole},
		{Op: "false", Shape: Predicate, Code: "false", binds: bindsWhole},
		{Op: IsTrue, Shape: Predicate, Code: "Boolean($1)", Slots: []Slot{{Kind: AnySlot}}, binds: bindsWhole},
		{Op: "choose", Shape: Reporter, Code: "$1 ? $2 : $3", Slots: []Slot{test, either, either}, binds: bindsChoice},
		{Op: Join, Shape: Reporter, Slots: []Slot{{TextSlot, "HP ", bindsSum}, {TextSlot, "", bindsProduct}}},
		infix("remainder", Reporter, "%", bindsProduct, NumberSlot, ""),
		function("min", "Math.min($1, $2)", number, number),
		function("max", "Math.max($1, $2)", number, number),
		function("round", "Math.round($1)", number),
		function("floor", "Math.floor($1)", number),
		function("ceil", "Math.ceil($1)", number),
		function("abs", "Math.abs($1)", number),
		function("sqrt", "Math.sqrt($1)", number),
		function("fraction", "Math.random()"),
		ofDegrees("sin"), ofDegrees("cos"), ofDegrees("tan"),
		toDegrees("asin", "($1)", number), toDegrees("acos", "($1)", number), toDegrees("atan", "($1)", number),
		toDegrees("atan2", "($1, $2)", number, number),
	}
	for _, s := range specs {
		s.Category = Operators
	}
	return specs
}
