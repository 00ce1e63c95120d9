package boss_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// author makes and edits content at random. It goes by the description of the types, so it covers any new field.
type author struct {
	*rand.Rand
	*content.Change
	// left is how many more elements it may add to lists.
	left int
}

func pick[T any](a *author, from ...T) T { return from[a.IntN(len(from))] }

// vary changes some of the values at and below a path, and adds to its lists.
func (a *author) vary(path content.Path) {
	n, _ := a.Project().At(path)
	switch kind := n.Type.Kind; {
	case kind.IsNumber() && a.IntN(4) == 0:
		a.varyNumber(n)
	case kind == content.KindBool:
		a.Set(path, a.IntN(2) == 0)
	case kind == content.KindChoice && a.IntN(2) == 0:
		a.Set(path, pick(a, n.Type.Options...))
	case n.Type == content.TypeOf[content.ID[content.Pattern]]():
		a.Set(path, pick(a, "one", "two"))
	case n.Type == content.TypeOf[content.ID[content.Unit]]():
		a.Set(path, pick(a, "small", "small", "large", "gone"))
	case n.Type == content.TypeOf[content.ID[content.Skill]]():
		a.Set(path, pick(a, "skill", "skill-2"))
	case kind == content.KindList:
		for range min(a.left, 1+a.IntN(3)) {
			a.left--
			a.vary(a.Add(path))
		}
	case kind == content.KindStruct:
		a.varyFields(n)
	}
}

func (a *author) varyNumber(n *content.Node) {
	f := n.Field
	number := content.Fixed(min(max(pick(a, 0, content.One, n.Number()/2, 2*n.Number(), -n.Number(), f.Max), f.Min), f.Max))
	if f.Whole || n.Type.Kind == content.KindInt {
		number.Value = max(number.Value/content.One*content.One, f.Min)
	}
	if n.MayVary() && a.IntN(4) == 0 {
		number.Above = min(3*content.One, f.Max-number.Value)
	}
	a.Set(n.Path(), number)
}

func (a *author) varyFields(n *content.Node) {
	kinds := slices.DeleteFunc(slices.Clone(n.Type.Fields), func(f *content.Field) bool { return !f.OneOf })
	if shot := n.Type.Field("projectile"); shot != nil {
		kinds = append(kinds, shot, shot, shot, shot)
	}
	var chosen *content.Field
	if len(kinds) > 0 {
		chosen = pick(a, kinds...)
	}
	for _, f := range n.Type.Fields {
		optional := f.Optional && f.Type.Kind == content.KindStruct
		if f.OneOf && f != chosen || !f.OneOf && optional && f.Name != "sequence" && a.IntN(2) == 0 {
			continue
		}
		if f.OneOf || optional {
			a.Include(n.Path().Join(f.Name))
		}
		a.vary(n.Path().Join(f.Name))
	}
}

func (a *author) result(t *rapid.T) *boss.Fight {
	p, _, err := a.Result()
	if err != nil {
		t.Fatal(err)
	}
	fight, err := boss.Prepare(p, "")
	if err != nil {
		t.Fatal(err)
	}
	a.Change = p.Change()
	return fight
}

// edit varies or removes something of the fight, other than a whole phase.
func (a *author) edit() {
	var all []*content.Node
	for _, part := range []content.Path{phasePath("first"), content.PatternsPath, "/units"} {
		n, _ := a.Project().At(part)
		n.Walk(func(n *content.Node) bool {
			if n.Position() >= 0 && n.Path() != part {
				all = append(all, n)
			}
			return true
		})
	}
	if len(all) == 0 {
		return
	}
	a.left = 2
	switch path := pick(a, all...).Path(); a.IntN(3) {
	case 0:
		a.Remove(path)
	case 1:
		a.Move(path, 0)
	default:
		a.vary(path)
	}
}

func newAuthor(seed uint64, bare *content.Project) *author {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), Change: bare.Change()}
	for _, phase := range []content.Path{phasePath("first"), phasePath("second")} {
		for _, field := range []string{"skills", "parts", "sequence", "stagger", "mad"} {
			a.left = 8
			if n, _ := a.Project().At(phase.Join(field)); n.Type.Kind == content.KindStruct {
				a.Include(n.Path())
			}
			a.vary(phase.Join(field))
		}
	}
	lists := []content.Path{"/patterns/one/actions", "/patterns/two/actions", "/units/small/skills", "/bossHero/skills"}
	for _, list := range lists {
		a.left = 4
		a.vary(list)
	}
	return a
}

func TestRandomContentAndEditsKeepARunWhole(t *testing.T) {
	bare := edited(
		waves(), set("/bossHero/skills", []int{}), setJSON("/patterns", `[{"id": "one"}, {"id": "two"}]`),
		setJSON("/units", `[{"id": "small"}, {"id": "large", "width": 90}]`), setJSON(exam+"/idle", "0.2"),
		setJSON(exam+"/firstCooldown", "0"), setJSON(exam+"/phases", `[{"id": "first", "lasts": 3}, {"id": "second"}]`))
	rapid.Check(t, func(t *rapid.T) {
		a := newAuthor(rapid.Uint64().Draw(t, "seed"), bare)
		game, err := boss.New(a.result(t), 1, boss.Setup{Phase: "first", Distance: new(40 * content.One), Aids: invincible.Aids})
		if err != nil {
			t.Fatal(err)
		}
		player := bot.New(mode.Bot{Name: mode.Skilled}, 1)
		var scene, again boss.Scene
		for range 4 {
			// The clone is played afterwards and never looked at, as after a rewind.
			rewound := game.Clone()
			var inputs []boss.Input
			for len(inputs) < int(content.Second) && len(scene.Shots)+len(scene.Bodies) < 1000 {
				inputs = append(inputs, player.Next(game))
				game.Step(inputs[len(inputs)-1])
				game.Look(&scene)
			}
			game.Handles(pick(a, phasePath("first")+"/skills/skill/actions/0", phasePath("first")+"/sequence", "/patterns/one"))
			for _, in := range inputs {
				rewound.Step(in)
			}
			game.Look(&scene)
			rewound.Clone().Look(&again)
			if rewound.Checksum() != game.Checksum() || !sameSight(&scene, &again) {
				t.Fatalf("a clone has gone another way by tick %d", scene.Tick)
			}
			a.edit()
			if err := game.SetFight(a.result(t), nil); err != nil {
				t.Fatal(err)
			}
		}
		p := game.Fight().Project
		boss.SkillDiagram(p, p.Bosses[0], phasePath("first")+"/skills/skill", "")
	})
}

func sameSight(a, b *boss.Scene) bool {
	sameWarning := func(a, b boss.Warning) bool { return reflect.DeepEqual(a, b) }
	return slices.Equal(a.Bodies, b.Bodies) && slices.Equal(a.Shots, b.Shots) &&
		slices.EqualFunc(a.Warnings, b.Warnings, sameWarning)
}

func TestASteadyTickOfTimelinesSequencesAndPartsAllocatesNothing(t *testing.T) {
	phase := phasePath("BS120")
	r := dummy(t, 150,
		setJSON("/patterns", `[{"id": "split", "actions": [
			{"projectile": {"count": 3, "spread": 90, "range": 60}}, {"vanish": {}}]}]`),
		casts("group", fields{"trigger": `"sequence"`, "windUp": "0.3", "actions": `[
			{"repeats": 3, "turn": 20, "group": {"actions": [{"projectile": {"count": 8, "spread": 360,
				"speed": {"from": 6, "to": 9}, "actions": [{"curve": {}}, {"at": 1, "play": {"pattern": "split"}}]}}]}},
			{"beam": {"lasting": {"duration": 1}}}, {"zone": {"duration": 1, "actions": [{"drift": {}}]}}]`}),
		setJSON(phase+"/parts", `[{"id": "arm", "unit": "blueprint", "role": "shield"}]`),
		setJSON(phase+"/sequence", `{"steps": [{"cast": {"skill": "skill"}}, {"route": {"time": 0.5}}, {"teleport": {}}]}`))
	player := bot.New(mode.Bot{Name: mode.Skilled}, 1)
	play := func() {
		player.Play(r.Game, content.Second, func() { r.Look(&r.Scene) })
	}
	for range 20 {
		play()
	}
	// The mean is rounded down, which forgives a list that grows once in a while but nothing done each second.
	equal(t, "allocations in a second", testing.AllocsPerRun(20, play), 0)
	equal(t, "the run goes on", r.Outcome(), boss.Playing)
}
