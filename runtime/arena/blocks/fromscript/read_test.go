package fromscript_test

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/arena/script"
)

func encode(p *blocks.Program) string {
	data, _ := json.Marshal(p)
	return string(data)
}

var awkward = rapid.OneOf(rapid.StringN(0, 6, -1), rapid.SampledFrom([]string{
	"i", "j", "e", "if", "this", "class", "Math", "began", "shoot", "onIdle", "prototype", "__proto__", "pickRandom", "a b",
	"a_b", "a_b2",
	"속도", "적 거리", `"; this.shoot(3); "`, "*/", "a\nb", "\u2028", `\`, "$1", "%s", "1st", "007", "12", "true", `// Named "x"`,
}))

// maker draws sound programs out of the whole vocabulary.
type maker struct {
	t       *rapid.T
	program *blocks.Program
	own     []*blocks.Block
	hat     *blocks.Block
}

func pick[T any](m *maker, from []T) T { return rapid.SampledFrom(from).Draw(m.t, "pick") }

func (m *maker) number() string {
	number, _ := blocks.Number(pick(m, []string{"0", "1", "-1", "2.5", "-0.001", "180", "1e30", "1e-9"}))
	return number
}

func (m *maker) input(kind blocks.SlotKind, depth int) blocks.Input {
	if kind == blocks.BooleanSlot {
		return blocks.Input{Block: m.block(depth, func(s blocks.Shape) bool { return s == blocks.Predicate })}
	}
	if depth > 0 && rapid.Bool().Draw(m.t, "nested") {
		return blocks.Input{Block: m.block(depth, blocks.Shape.IsValue)}
	}
	if text := awkward.Draw(m.t, "text"); kind.IsText(text) && rapid.Bool().Draw(m.t, "as text") {
		return blocks.Input{Text: text}
	}
	return blocks.Input{Text: m.number()}
}

func (m *maker) block(depth int, wanted func(blocks.Shape) bool) *blocks.Block {
	var offered []*blocks.Spec
	for _, s := range blocks.Vocabulary() {
		lacking := s.Category == blocks.Enemy && m.hat.Op != blocks.SpotHat || s.Op == blocks.Call && len(m.own) == 0 ||
			s.Op == blocks.Parameter && len(m.hat.Parameters) == 0 || depth <= 0 && s.Shape.IsValue() && len(s.Slots) > 0 ||
			depth <= 0 && s.Mouths > 0
		if wanted(s.Shape) && !lacking {
			offered = append(offered, s)
			if s.Code == "" { // These have the most ways to go wrong.
				offered = append(offered, s, s, s)
			}
		}
	}
	spec := rapid.Permutation(offered).Draw(m.t, "block")[rapid.IntRange(0, len(offered)-1).Draw(m.t, "which")]
	b := &blocks.Block{Op: spec.Op}
	for _, slot := range spec.Slots {
		b.Inputs = append(b.Inputs, m.input(slot.Kind, depth-1))
	}
	switch {
	case spec.Category == blocks.Variables:
		b.Name = pick(m, m.program.Variables).Name
	case spec.Op == blocks.Parameter:
		b.Name = pick(m, m.hat.Parameters)
	case spec.Op == blocks.Call:
		called := pick(m, m.own)
		b.Name = called.Name
		for range called.Parameters {
			b.Inputs = append(b.Inputs, m.input(blocks.AnySlot, depth-1))
		}
	}
	for _, mouth := range []*[]*blocks.Block{&b.Body, &b.Else}[:spec.Mouths] {
		*mouth = m.list(depth - 1)
	}
	return b
}

func (m *maker) list(depth int) (list []*blocks.Block) {
	for range rapid.IntRange(0, 4).Draw(m.t, "length") {
		b := m.block(depth, func(s blocks.Shape) bool { return s == blocks.Statement || s == blocks.Cap })
		if list = append(list, b); blocks.Find(b.Op).Shape == blocks.Cap {
			break
		}
	}
	return list
}

func randomProgram(t *rapid.T) *blocks.Program {
	m := &maker{t: t, program: &blocks.Program{}}
	names := func(least int) []string { return rapid.SliceOfNDistinct(awkward, least, 3, rapid.ID).Draw(t, "names") }
	for _, name := range names(1) {
		m.program.Variables = append(m.program.Variables,
			blocks.Variable{Name: name, Start: pick(m, []string{m.number(), "true", "", `"안녕"`})})
	}
	for _, name := range names(0) {
		m.own = append(m.own, &blocks.Block{Op: blocks.Define, Name: name, Parameters: names(0)})
	}
	hats := append([]*blocks.Block{{Op: blocks.SpotHat},
		{Op: pick(m, []blocks.Op{"onIdle", "onHit", "onWallCollide", "onRobotCollide"})}}, m.own...)
	for _, m.hat = range rapid.Permutation(hats).Draw(t, "order") {
		m.program.Stacks = append(m.program.Stacks, blocks.Stack{Blocks: append([]*blocks.Block{m.hat}, m.list(4)...)})
	}
	return m.program
}

func TestRandomBlocksGoToJavaScriptAndBackToTheSameBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		program := randomProgram(t)
		code := program.Compile()
		if mistake := script.Check(code.Source); mistake != nil || len(code.Problems) > 0 {
			t.Fatalf("mistake %v and problems %v in:\n%s", mistake, code.Problems, code.Source)
		}
		if lines := strings.Count(code.Source, "\n"); lines != len(code.Lines) {
			t.Fatalf("%d lines are mapped, of %d", len(code.Lines), lines)
		}
		back, warnings, err := fromscript.Read(code.Source)
		if err != nil || len(warnings) > 0 {
			t.Fatalf("%v %v in:\n%s", err, warnings, code.Source)
		}
		if encode(back) != encode(program) {
			t.Fatalf("got  %s\nwant %s\nthrough:\n%s", encode(back), encode(program), code.Source)
		}
	})
}

func idle(body string) string { return "prototype.onIdle = function () {\n" + body + "\n};" }

func TestHandWrittenCodeBecomesBlocks(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{
			"Robot.prototype.onEnemySpot = function (seen) { this.shoot(seen.getDistance() < 150 ? 3 : 1) }",
			"this.shoot(e.getDistance() < 150 ? 3 : 1);",
		},
		{
			"function Robot() { this.way = -1; }\n" + idle("this.way *= -1; this.turnLeft(-this.way)"),
			"var way = -1; prototype.onIdle = function () { way = way * -1; this.turnLeft(-1 * way);",
		},
		{
			"let on = true;" + idle("if (on && this.getX() != 5) on = false"),
			"if (Boolean(on) && this.getX() !== 5) { on = false; }",
		},
		{"var n = 1;" + idle("var n = 2; n--"), "n_2 = 2; n_2 += -1;"},
		{
			idle("for (var n = 1; n <= 4; n++) this.turnLeft(90)\nfor (var n = 0; n < 2; n += 1) {}"),
			"for (let i = 0; i < 4; i++) { this.turnLeft(90); } for (let i = 0; i < 2; i++) { }",
		},
		{idle("while (this.getX() < 400) this.moveForwards(5)"), "while (!!(this.getX() < 400)) { this.moveForwards(5); }"},
		{idle("for (;;) this.debug('5' + 1)"), `this.debug(5 + "" + 1);`},
	} {
		source, want := c.source, c.want
		program, _, err := fromscript.Read(source)
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got := strings.Join(strings.Fields(program.Compile().Source), " "); !strings.Contains(got, want) {
			t.Errorf("%s\nbecame %s\nwant   %s", source, got, want)
		}
	}
}

func TestTheFirstLineWithoutABlockIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		idle("this.shoot(1);\nvar seen = [];") + "\nclass A {}":           "line 3 has no block: var seen = [];",
		"this.shoot(1);\n" + idle("try {} finally {}"):                    "line 1 ",
		idle("this.shoot(1, 2)"):                                          "line 2 ",
		idle("this.shoot(e.getHp())"):                                     "line 2 ",
		idle("this.shoot(Math.sin(1))"):                                   "line 2 ",
		idle("this.shoot(pickRandom(1, 2))"):                              "line 2 ",
		idle("this.shoot(this.getX() || 1)"):                              "line 2 ",
		idle("for (let i = 0; i < 3; i++)\nthis.shoot(i)"):                "line 3 ",
		idle("for (var i = 0; i < 3; i++)\nfor (var i = 0; i < 3; i++);"): "line 3 ",
		idle("for (let i = 0; i < this.getX(); i++);"):                    "line 2 ",
		idle("return;\nif (true) this.shoot(1)"):                          "line 3 ",
		idle("") + "\n" + idle(""):                                        "line 4 ",
		"var Math = 1;\n" + idle("this.shoot(Math.random())"):             "line 3 ",
		"\nprototype.shoot = function () {}":                              "line 2 ",
		idle("this.shoot(;"):                                              "line 2 is not JavaScript",
		idle("this.shoot(1" + strings.Repeat("+1", 100_000) + ")"):        "more than 64",
	} {
		if _, _, err := fromscript.Read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", source, err, want)
		}
	}
}

func TestALoopThatWillCostTurnsIsWarnedOf(t *testing.T) {
	_, warnings, err := fromscript.Read("var n = 0;\n" + idle("while (n < 3) n++;"))
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "line 3") {
		t.Errorf("got %v, %v", warnings, err)
	}
}

// Whatever is read is sound, and is written as code that reads as the same blocks.
func FuzzRead(f *testing.F) {
	for seed := range 8 {
		f.Add(rapid.Custom(randomProgram).Example(seed).Compile().Source)
	}
	f.Add("function Robot() { this.a = 1; }\n" + idle("let b; for (var i = 0; i < 2; i++) while (this.a) b += 'x' + -this.c;"))
	f.Fuzz(func(t *testing.T, source string) {
		program, _, err := fromscript.Read(source)
		if err != nil {
			return
		}
		code := program.Compile()
		if mistake := script.Check(code.Source); mistake != nil || len(code.Problems) > 0 {
			t.Fatalf("mistake %v and problems %v in:\n%s", mistake, code.Problems, code.Source)
		}
		if again, _, err := fromscript.Read(code.Source); err != nil || encode(again) != encode(program) {
			t.Fatalf("%v: the blocks changed through:\n%s", err, code.Source)
		}
	})
}
