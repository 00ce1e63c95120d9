package form_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// author has a form in a window.
type author struct {
	*panetest.Bench
	t      *testing.T
	form   *form.Form
	scroll fyne.CanvasObject
	canvas fyne.Canvas
}

func open(t *testing.T, p *content.Project, path content.Path) *author {
	t.Helper()
	a := &author{Bench: panetest.New(t, p), t: t}
	a.form, a.canvas = form.New(a.Env, path, form.Options{}), a.Env.Window.Canvas()
	a.scroll = form.NewScroll(a.form)
	a.Host(a, path)
	return a
}

func (a *author) Content() fyne.CanvasObject { return a.scroll }
func (a *author) Show(path content.Path)     { a.form.SetPath(path) }
func (a *author) Changed(e document.Event)   { a.form.SetPath(e.Follow(a.form.Path())) }
func (a *author) project() *content.Project  { return a.Env.Doc.Project() }
func (a *author) tap(words string)           { a.t.Helper(); widgettest.Tap(a.t, a.canvas, words) }
func (a *author) press(key fyne.KeyName)     { a.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key}) }

func (a *author) focus(path content.Path) {
	a.t.Helper()
	if !a.form.Focus(path) {
		a.t.Fatalf("no field at %s", path)
	}
}

func (a *author) retype(path content.Path, text string) {
	a.t.Helper()
	a.focus(path)
	a.canvas.Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	for _, r := range text {
		a.canvas.Focused().TypedRune(r)
	}
}

func (a *author) sees(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.canvas)); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in %q", words, text)
	}
}

func (a *author) has(path content.Path, want string) {
	a.t.Helper()
	if n, ok := a.project().At(path); !ok || n.String() != want {
		a.t.Errorf("%s is not %q: %v", path, want, n)
	}
}

func (a *author) undo() {
	a.t.Helper()
	if err := a.Env.Doc.Undo(); err != nil {
		a.t.Fatal(err)
	}
}

func TestTypingEditsAtOnceAndIsOneUndoStep(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	a.retype("/hero/hp", "250")
	a.has("/hero/hp", "250")
	field := a.canvas.Focused().(*controls.NumberField)
	a.undo()
	a.has("/hero/hp", "100")
	if field.Text != "100" || a.canvas.Focused() != field {
		t.Errorf("after undo the field shows %q, and the focus is on %v", field.Text, a.canvas.Focused())
	}
}

func TestAnInvalidNumberSaysWhyAndKeepsTheLastValue(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	a.retype("/hero/hp", "7x")
	a.has("/hero/hp", "7")
	a.sees("7x is not a number")
	a.press(fyne.KeyUp)
	a.has("/hero/hp", "8")
}

func TestAnOutsideEditLeavesHalfTypedTextAndTheCaret(t *testing.T) {
	a := open(t, content.Starter(), "/attacks/skill")
	a.retype("/attacks/skill/multiplier", "2.")
	if err := a.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/attacks/skill/mp", 77) }); err != nil {
		t.Fatal(err)
	}
	a.sees("77")
	a.canvas.Focused().TypedRune('5')
	a.has("/attacks/skill/multiplier", "2.5")
}

func TestAnIDIsRenamedOnCommitWithItsReferences(t *testing.T) {
	a := open(t, content.Starter(), "/items/hp-potion")
	a.retype("/items/hp-potion/id", "mp-potion")
	a.sees("already has the id")
	a.retype("/items/hp-potion/id", "tonic")
	a.has("/hero/items/0/item", "hp-potion")
	a.Env.Doc.Commit()
	a.has("/hero/items/0/item", "tonic")
	if a.undo(); a.form.Path() != "/items/hp-potion" {
		t.Errorf("the form is at %s", a.form.Path())
	}
}

func (a *author) wantName(english, korean string, problems int) {
	a.t.Helper()
	name := a.project().Hero.Name
	if name.In(locale.English) != english || name.In(locale.Korean) != korean || len(a.Problems()) != problems {
		a.t.Fatalf("got %v and %v, want %q, %q and %d problems", name, a.Problems(), english, korean, problems)
	}
}

// writeKorean types in the second line of the hero's name.
func (a *author) writeKorean(text string) {
	field := widgettest.All[*controls.TextField](a.form)[1]
	a.canvas.Focus(field)
	field.SelectAll()
	for _, r := range text {
		field.TypedRune(r)
	}
}

func TestAStockTranslationGoesWithTheFirstEdit(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	was := a.project().Hero.Name
	a.retype("/hero/name", "Ann")
	a.wantName("Ann", "Ann", 0)
	a.undo()
	a.wantName(was.In(locale.English), was.In(locale.Korean), 0)
}

func TestAStaleTranslationIsAProblemUntilItIsRewrittenKeptOrRemoved(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	a.tap("A·가")
	a.retype("/hero/name", "Ann")
	a.writeKorean("앤 님")
	a.wantName("Ann", "앤 님", 0)

	a.retype("/hero/name", "Kim")
	a.wantName("Kim", "앤 님", 1)
	a.sees("the Korean still says “앤 님”")
	a.writeKorean("김 님")
	a.wantName("Kim", "김 님", 0)

	a.retype("/hero/name", "Kym")
	a.tap("Still right")
	a.wantName("Kym", "김 님", 0)

	a.retype("/hero/name", "Lee")
	a.tap("Remove it")
	a.wantName("Lee", "Lee", 0)
}

func TestNoFieldMovesWhenAProblemOrAStaleTranslationComesOrGoes(t *testing.T) {
	a := open(t, contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set("/hero/name", content.Approved(locale.InOne(locale.English, "Ann").With(locale.Korean, "앤 님")))
	}), "/hero")
	last := widgettest.Locate(t, a.canvas, "+ Add")
	for _, step := range []struct{ field, typed, problem string }{
		{"name", "Kim", "the Korean still says"}, {"hp", "7x", "not a number"}, {"hp", "7", "Still right"},
	} {
		a.retype(content.Root.Join("hero", step.field), step.typed)
		if a.sees(step.problem); widgettest.Locate(t, a.canvas, "+ Add") != last {
			t.Errorf("typing %s moved the fields below", step.typed)
		}
	}
}

func TestOptionsShowOnlyWhileTheyHaveAnEffect(t *testing.T) {
	boss := content.Starter().Bosses[0]
	path, phase := content.BossPath(boss.ID), content.PhasePath(boss.ID, boss.Phases[0].ID)
	shot := phase.Join("skills", string(boss.Phases[0].Skills[0].ID), "actions", "0")
	unit := content.UnitPath(boss.Phases[0].Minion)
	noMinions := func(c *content.Change) {
		for _, p := range boss.Phases {
			c.Set(content.PhasePath(boss.ID, p.ID).Join("minion"), "")
		}
	}
	for _, example := range []struct {
		path   content.Path
		words  locale.ID
		before bool
		change func(*content.Change)
	}{
		{phase, "form.scaled", true, noMinions},
		{unit, "form.scaled", true, noMinions},
		{path, "field.Boss.floor", true, noMinions},
		{unit, "field.Unit.experience", false, func(c *content.Change) { c.Include(path.Join("growth")) }},
		{shot, "field.Projectile.spread", false, func(c *content.Change) { c.Set(shot.Join("projectile", "count"), 3) }},
		{shot, "field.Action.turn", false, func(c *content.Change) { c.Set(shot.Join("repeats"), 2) }},
	} {
		a := open(t, content.Starter(), example.path)
		shown := func() bool { return strings.Contains(widgettest.Text(a.form), a.Env.Tr.T(example.words)) }
		before := shown()
		if a.Env.Edit(locale.Message{}, example.change); before != example.before || shown() == before {
			t.Errorf("%s at %s: shown is %v and then %v; errors: %v", example.words, example.path, before, shown(), a.Errors)
		}
	}
}

func TestTheSpeakerFollowsANameThatIsErasedAndTypedAgain(t *testing.T) {
	var event content.Path
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		event = c.AddEvent("classic", content.NewCharacter(image.Pt(1, 0)))
	})
	a := open(t, p, event)
	a.retype(event.Join("name"), "X")
	a.press(fyne.KeyBackspace)
	a.retype(event.Join("name"), "Bob")
	speaker, _ := content.Get[content.Text](a.project(), event.Join("steps", "0", "say", "speaker"))
	if !speaker.Equal(locale.Plain("Bob")) {
		t.Errorf("got %v", speaker)
	}
}

func TestHalfATypedNameChangesNoTextForGood(t *testing.T) {
	p := contenttest.Story("EE", "E", func(c *content.Change) {
		c.Set("/items/gem/name", locale.Plain("Ruby"))
		herbs := content.Entry[content.Variable]{ID: "found", Name: locale.Plain("Herbs")}
		c.Insert("/variables", 0, content.Variable{Entry: herbs})
		c.Insert("/maps/classic/events", 0, contenttest.Event(content.OnTalk, 1, contenttest.Say("{Ruby} {Herbs} {Ru}")))
	})
	a := open(t, p, "/variables/found")
	a.retype("/variables/found/name", "X")
	a.press(fyne.KeyBackspace)
	a.retype("/variables/found/name", "Ruby dust")
	if got := a.project().Maps[0].Events[0].Steps[0].Say.Text; !got.Equal(locale.Plain("{Ruby} {Ruby dust} {Ru}")) {
		t.Errorf("got %v", got)
	}
}

func TestTheCaretDoesNotCarryOverToAnotherEntry(t *testing.T) {
	a := open(t, content.Starter(), "/items/hp-potion")
	a.retype("/items/hp-potion/name", "Tonic")
	a.Show("/items/mp-potion")
	a.canvas.Focused().TypedRune('X')
	if name := a.project().Items.Find("mp-potion").Name; name.In(locale.English) != "X" {
		t.Errorf("got %v", name)
	}
}

func TestAFieldAppearsWhileItsConditionHolds(t *testing.T) {
	p := content.Starter()
	path := content.Root.Join("monsters", string(p.Monsters[0].ID))
	a := open(t, p, path)
	if a.form.Focus(path.Join("element")) {
		t.Error("a random element can be picked")
	}
	a.focus(path.Join("affinity"))
	for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn} {
		a.press(key)
	}
	a.focus(path.Join("element"))
	a.press(fyne.KeySpace)
	a.tap("Water")
	a.has(path.Join("element"), "water")
}

func TestALongListOfTargetsIsSearched(t *testing.T) {
	p := content.Starter()
	for i := range 5000 {
		id := content.ID[content.Monster](fmt.Sprint("m", i))
		p.Monsters = append(p.Monsters, &content.Monster{Entry: content.Entry[content.Monster]{ID: id}})
	}
	b := panetest.New(t, p)
	form.Pick(b.Env, fyne.Position{}, "/defaults/monster")
	search := b.Env.Window.Canvas().Focused()
	test.Type(search, "m4321")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if got := b.Env.Doc.Project().Defaults.Monster; got != "m4321" {
		t.Errorf("got %s", got)
	}
}

func (a *author) tapIcon(name string) {
	a.t.Helper()
	for _, button := range widgettest.All[*controls.IconButton](widgettest.Front(a.canvas)) {
		if button.Name == name {
			test.Tap(button)
			return
		}
	}
	a.t.Fatalf("no button %q", name)
}

func TestListsGrowReorderAndShrink(t *testing.T) {
	a := open(t, content.Starter(), "/hero/items")
	a.tap("+ Add")
	a.has("/hero/items/2/count", "1")
	a.tapIcon("Move or duplicate")
	a.tap("Move down")
	a.has("/hero/items/0/item", "mp-potion")
	a.tapIcon("Remove")
	a.has("/hero/items/0/item", "hp-potion")
}

func TestASpriteIsPickedFromPictures(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	a.focus("/hero/sprite")
	a.press(fyne.KeySpace)
	a.tapIcon("Dragon")
	a.has("/hero/sprite", "dragon")
}

func TestASpriteIsFoundByTyping(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	before := string(a.project().Hero.Sprite)
	a.focus("/hero/sprite")
	a.press(fyne.KeySpace)
	a.press(fyne.KeyReturn)
	test.Type(a.canvas.Focused(), "dragonz")
	a.sees(a.Env.Tr.T("form.nothing-matches"))
	a.press(fyne.KeyReturn)
	a.has("/hero/sprite", before)
	a.press(fyne.KeyBackspace)
	a.press(fyne.KeyReturn)
	a.has("/hero/sprite", "dragon")
}

func TestAProblemShowsBesideItsField(t *testing.T) {
	a := open(t, contenttest.Edited(content.Starter(), func(c *content.Change) { c.Remove("/items/hp-potion") }), "/hero")
	a.sees(`"hp-potion" does not exist`)
}

func TestAScaledNumberShowsWhatItWeakensTo(t *testing.T) {
	health := content.Root.Join("units", string(content.Starter().Units[0].ID), "health")
	a := open(t, contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set(health, 200) }), health)
	a.tap("○ scales")
	a.sees("100%: 200 · 70%: 140 · 40%: 80")
}

func TestChoosingAnotherKindOfActionReplacesItsFields(t *testing.T) {
	action := content.Root.Join("bossHero", "skills", string(content.Starter().BossHero.Skills[0].ID), "actions", "0")
	a := open(t, contenttest.Edited(content.Starter(), func(c *content.Change) { c.Include(action.Join("vanish")) }), action)
	a.focus(action.Join("vanish"))
	a.press(fyne.KeySpace)
	a.tap("Beam")
	a.retype(action.Join("beam", "hit", "damage"), "9")
	a.has(action.Join("beam", "hit", "damage"), "9")
	if n, _ := a.project().At(action.Join("vanish")); n.Present() {
		t.Error("the action is of two kinds")
	}
}
