package rpgpane

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/widgettest"
)

func openRPGValues(t *testing.T) (*panetest.Bench, *rpgValues) {
	t.Helper()
	b := panetest.New(t, content.Starter())
	v := newRPGValues(b.Env).(*rpgValues)
	b.Env.Window.SetContent(v.Object())
	b.Env.Window.Resize(fyne.NewSize(450, 300))
	return b, v
}

func TestTypedGoldReachesTheGameAndALateStatusDoesNotUndoIt(t *testing.T) {
	b, v := openRPGValues(t)
	b.Env.Window.Canvas().Focus(v.gold)
	for _, digit := range "750" {
		v.gold.TypedRune(digit)
	}
	v.Show(mode.Pack(rpgmode.Status{Hero: rpg.Hero{HP: 40, Level: 1, Gold: 7}}))
	commands := b.Player.Commands()
	if got := *mode.In[rpgmode.Command](commands[len(commands)-1]).Input; got != (rpg.Input{Action: rpg.SetGold, Number: 750}) {
		t.Errorf("sent %+v", got)
	}
	if v.gold.Text != "750" || v.hp.Text != "40" {
		t.Errorf("shows gold %s and HP %s, want 750 and 40", v.gold.Text, v.hp.Text)
	}
}

func TestTheCountIsOfTheChosenItem(t *testing.T) {
	b, v := openRPGValues(t)
	item := b.Env.Doc.Project().Items[1]
	v.Show(mode.Payload{})
	test.Tap(v.item)
	widgettest.Tap(t, b.Env.Window.Canvas(), b.Env.Tr.Text(item.Name))
	b.Env.Window.Canvas().Focus(v.count)
	v.count.TypedRune('9')
	commands := b.Player.Commands()
	got := *mode.In[rpgmode.Command](commands[len(commands)-1]).Input
	if got != (rpg.Input{Action: rpg.SetCount, Item: item.ID, Number: 9}) {
		t.Errorf("sent %+v", got)
	}
}

func TestABotPlaysLaterRunsTooUntilTheAuthorTakesOver(t *testing.T) {
	b, v := openRPGValues(t)
	v.Show(mode.Payload{})
	test.Tap(v.player)
	widgettest.Tap(t, b.Env.Window.Canvas(), "Skilled bot")
	v.Show(mode.Pack(rpgmode.Status{}))
	v.Show(mode.Pack(rpgmode.Status{Bot: mode.Skilled}))
	if got := rpgmode.SetupIn(b.Env.Play.Setup()).Bot; got != mode.Skilled {
		t.Fatalf("the set-up has the bot %q", got)
	}
	v.Show(mode.Pack(rpgmode.Status{}))
	if got := rpgmode.SetupIn(b.Env.Play.Setup()).Bot; got != "" || widgettest.Text(v.player) != "You play ▾" {
		t.Errorf("after the takeover the bot is %q, and %q is shown", got, widgettest.Text(v.player))
	}
}

func TestAClickFlipsAFlagOfTheRun(t *testing.T) {
	b, v := openRPGValues(t)
	if v.flags.Visible() {
		t.Error("a project without flags has the row")
	}
	b.Env.Doc.Open(contenttest.Story("EB", "E", func(*content.Change) {}))
	v.Show(mode.Pack(rpgmode.Status{Flags: []content.ID[content.Flag]{"a"}}))
	for flag, want := range map[content.ID[content.Flag]]int{"a": 0, "b": 1} {
		test.Tap(v.flags.Chooser)
		widgettest.Tap(t, b.Env.Window.Canvas(), string(flag))
		commands := b.Player.Commands()
		got := *mode.In[rpgmode.Command](commands[len(commands)-1]).Input
		if got != (rpg.Input{Action: rpg.SetFlag, Flag: flag, Number: want}) {
			t.Errorf("sent %+v", got)
		}
	}
	widgettest.Locate(t, b.Env.Window.Canvas(), "Flags on, 1 of 2: a")
}

func TestTheItemPickerFollowsAnEditWithNoNewStatus(t *testing.T) {
	b, v := openRPGValues(t)
	b.Report(b.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/items/hp-potion/name", "Elixir") }))
	if widgettest.Text(v.item) != "Elixir ▾" {
		t.Errorf("it says %q; errors: %v", widgettest.Text(v.item), b.Errors)
	}
}

func TestAClickWalksOnlyOnceTheGameShowsTheMap(t *testing.T) {
	var notStarted mode.Payload
	if PlayPanel().ClickWalks(notStarted) {
		t.Error("a click walks before the game has started")
	}
	if !PlayPanel().ClickWalks(mode.Pack(rpgmode.Status{Screen: rpg.MapScreen})) {
		t.Error("a click on the map does not walk")
	}
}
