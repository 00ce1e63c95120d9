package eventpane

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/widgettest"
)

type author struct {
	*panetest.Bench
	t      *testing.T
	editor *editor
	window fyne.Canvas
}

// open shows an event that stands in the third cell of a corridor.
func open(t *testing.T, event content.Event) *author {
	t.Helper()
	var path content.Path
	bench := panetest.New(t, contenttest.Story("EEEEB", "EEE", func(c *content.Change) { path = c.AddEvent("classic", event) }))
	p := Over(formpane.For("/maps", formpane.Options{}))(bench.Env).(*ownedEvents)
	bench.Host(p, path)
	bench.Env.Window.Resize(fyne.NewSize(800, 800))
	return &author{Bench: bench, t: t, editor: p.editor, window: bench.Env.Window.Canvas()}
}

func (a *author) tap(words ...string) {
	a.t.Helper()
	for _, w := range words {
		widgettest.Tap(a.t, a.window, w)
	}
}

func (a *author) press(labels ...locale.ID) {
	for _, label := range labels {
		test.Tap(a.editor.bar.buttons[label])
	}
}

func (a *author) write(text string) {
	for _, r := range text {
		a.window.Focused().TypedRune(r)
	}
}

// wantOutline compares the rows under the first, each with a dot for each level of depth.
func (a *author) wantOutline(want ...string) {
	a.t.Helper()
	var got []string
	for i, r := range a.editor.rows {
		if r.role != headRow && r.role != addRow {
			got = append(got, strings.Repeat(".", r.depth)+a.editor.describe(i).Text)
		}
	}
	if strings.Join(got, "|") != strings.Join(want, "|") || len(a.Errors) > 0 {
		a.t.Fatalf("got %q, want %q; errors: %v", got, want, a.Errors)
	}
}

func TestADoorReadsInPlainWords(t *testing.T) {
	open(t, content.NewDoor(image.Pt(2, 0), "key")).wantOutline(
		"If the hero has key, take it", ".Remove this event for good", "Otherwise", ".“It is locked.”")
}

func TestANewLineKeepsTheSpeakerAndTakesTheKeyboard(t *testing.T) {
	a := open(t, content.NewCharacter(image.Pt(2, 0)))
	a.tap("+ Add a step here", "Say")
	a.write("Bye")
	a.wantOutline("Villager: Hello, traveller!", "Villager: Bye")
	a.press("form.move-up", "form.move-up", "form.duplicate")
	a.wantOutline("Villager: Bye", "Villager: Bye", "Villager: Hello, traveller!")
	a.press("story.delete", "story.delete")
	a.wantOutline("Villager: Bye")
}

func TestAStepIsCutAndPastedIntoAnAnswer(t *testing.T) {
	a := open(t, contenttest.Event(content.OnTalk, 2, contenttest.Say("Hi")))
	a.tap("Add a step", "Offer a choice", "Add an answer")
	a.write("Maybe")
	a.tap("“Hi”")
	a.press("story.cut")
	a.tap("Answer: No")
	a.press("story.paste")
	a.wantOutline("Offer a choice", ".Answer: Yes", ".Answer: No", "..“Hi”", ".Answer: Maybe")
}

func TestAFlagIsMadeFromItsPickerInOneUndoStep(t *testing.T) {
	a := open(t, contenttest.Event(content.OnTalk, 2, contenttest.Raise("a")))
	a.tap("Turn", "a", "New flag…")
	a.write("Met the elder")
	a.tap("OK")
	a.wantOutline(`Turn “Met the elder” on`)
	a.Report(a.Env.Doc.Undo())
	if a.wantOutline(`Turn “a” on`); len(a.Env.Doc.Project().Flags) != 2 {
		t.Error("the flag outlived the undo")
	}
}

func TestAProblemLeadsToItsStep(t *testing.T) {
	a := open(
		t,
		contenttest.Event(content.OnTalk, 2, contenttest.Ask("Go?", contenttest.Say("No"), contenttest.Teleport("cave", 9))),
	)
	for _, problem := range a.Problems() {
		if problem.Message.ID == "event.no-footing" {
			a.Reveal(problem.Path)
		}
	}
	if row := a.editor.describe(
		a.editor.chosen,
	); row.Text != "Go to cave, cell 9, 0" ||
		!strings.Contains(row.Note, "off the map") {
		t.Errorf("the chosen row is %+v", row)
	}
}

func TestTryingWalksIntoTheEventAndItsRunningStepIsMarked(t *testing.T) {
	event := contenttest.Event(content.OnTalk, 2, contenttest.Say("One"), contenttest.Say("Two"))
	event.ShownBy = "a"
	a := open(t, event)
	a.tap("Try this event")
	setup, sent := rpgmode.SetupIn(a.Env.Play.Setup()), a.Player.Commands()
	if setup.From.Point() != image.Pt(1, 0) || !setup.SkipOpening ||
		len(sent) != 2 ||
		mode.In[rpgmode.Command](sent[0]).Input.Flag != "a" ||
		mode.In[rpgmode.Command](sent[1]).Input.Action != rpg.Right {
		t.Errorf("started %+v and sent %+v", setup, sent)
	}
	a.editor.followGame(mode.Pack(rpgmode.Status{Event: a.editor.event.Join("steps", "1")}))
	if a.editor.describe(1).Button != nil || a.editor.describe(2).Button == nil {
		t.Error("the second step is not the one marked")
	}
}

func TestUndoingAnEventsCreationLeavesItsEditor(t *testing.T) {
	a := open(t, content.NewCharacter(image.Pt(2, 0)))
	a.tap("Delete the event")
	a.Report(a.Env.Doc.Undo())
	a.Reveal(content.EventPath("classic", "character"))
	a.Report(a.Env.Doc.Redo())
	if _, shown := widgettest.Find(a.window, "Try this event"); shown {
		t.Error("the editor still shows an event that is gone")
	}
}

func TestASharedEventIsEditedTheSameWay(t *testing.T) {
	bench := panetest.New(t, content.Starter())
	p := NewShared(bench.Env).(*sharedEvents)
	bench.Host(p, "/sharedEvents")
	a := &author{Bench: bench, t: t, editor: p.editor, window: bench.Env.Window.Canvas()}
	a.tap("Add shared event", "Add a step", "Heal")
	a.wantOutline("Restore 100% of HP and 100% of MP")
	if a.tap("Try this event"); len(a.Errors) != 1 {
		t.Errorf("trying an event that nothing runs reported %v", a.Errors)
	}
}

func TestEveryStepOfTheCampaignHasWordsInEachLanguage(t *testing.T) {
	project, err := content.Example("campaign")
	if err != nil {
		t.Fatal(err)
	}
	env := panetest.New(t, project).Env
	for _, language := range locale.Languages() {
		env.Tr = locale.New(language)
		for _, m := range project.Maps {
			for _, event := range m.Events {
				for _, r := range outline(project, content.EventPath(m.ID, event.ID)) {
					if r.role != stepRow {
						continue
					}
					if words, _ := wordStep(
						env,
						r.node,
					); strings.HasPrefix(words, "story.step") ||
						strings.Contains(words, "<no value>") {
						t.Errorf("%s reads %q", r.path, words)
					}
				}
			}
		}
	}
}

func TestTypingGoldPicksTheGoldStep(t *testing.T) {
	a := open(t, content.NewScene(content.OnStep, image.Pt(2, 0)))
	a.tap("Add a step")
	if strings.Contains(widgettest.Text(widgettest.Front(a.window)), "Call for help") {
		t.Error("a map's event is offered a step of battles")
	}
	a.write("gold")
	a.window.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	a.wantOutline("Give 100 gold")
}

func TestFurtherConditionsReadInOneRow(t *testing.T) {
	test := &content.IfStep{Condition: content.Condition{Test: content.TestFlag, Flag: "a", Not: true}, Join: content.AnyHolds}
	test.More = []content.FurtherCondition{{Condition: content.Condition{Test: content.TestGold, Amount: 5}}}
	open(t, contenttest.Event(content.OnStep, 2, content.Step{If: test})).
		wantOutline("If “a” is off, or: If the hero has 5 gold", "Otherwise")
}

func TestANewPartyStepNamesTheCompanionWhoHasNotJoined(t *testing.T) {
	a := open(t, content.NewScene(content.OnStep, image.Pt(2, 0)))
	a.editor.edit("story.add-step", func(c *content.Change, r row) content.Path {
		c.Insert("/companions", 0, content.Companion{Entry: content.Entry[content.Companion]{ID: "late"}})
		c.Insert("/companions", 1, content.Companion{Entry: content.Entry[content.Companion]{ID: "early"}, FromStart: true})
		return r.path
	})
	a.tap("Add a step")
	a.write("join")
	a.window.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	a.wantOutline("late joins the party")
	test.Tap(widgettest.All[*form.Chooser](a.editor.form)[0])
	a.tap("The hero")
	a.wantOutline("The hero joins the party")
}
