package bosspane

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/widgettest"
)

func openBossValues(t *testing.T) (b *panetest.Bench, v *bossValues, tap func(...string)) {
	t.Helper()
	p, err := content.Example("survivor")
	if err != nil {
		t.Fatal(err)
	}
	b = panetest.New(t, p)
	v = newBossValues(b.Env).(*bossValues)
	b.Env.Window.SetContent(v.Object())
	b.Env.Window.Resize(fyne.NewSize(450, 400))
	return b, v, func(words ...string) {
		t.Helper()
		for _, w := range words {
			v.Show(mode.Pack(bossmode.Status{}))
			widgettest.Tap(t, b.Env.Window.Canvas(), w)
		}
	}
}

func TestTheTestersSwitchesReachThisRunAndLaterOnes(t *testing.T) {
	b, v, tap := openBossValues(t)
	tap("Invincible", "No minions", "Hit boxes", "Kills as played", "Kills 50%")
	tap("You play", "Skilled bot", "0.25 s late", "0.4 s late")
	commands := b.Player.Commands()
	sent := mode.In[bossmode.Controls](commands[len(commands)-1])
	for _, c := range []bossmode.Controls{*sent, bossmode.SetupIn(b.Env.Play.Setup()).Controls} {
		aided := c.Aids.Invincible && c.Aids.NoMinions && *c.Aids.KillRatio == content.One/2
		if !aided || !c.Boxes || c.Bot.Name != mode.Skilled || bot.Lateness(c.Bot) != 24 {
			t.Errorf("got %+v", c)
		}
	}
	if v.Show(mode.Pack(bossmode.Status{TakenOver: true})); bossmode.SetupIn(b.Env.Play.Setup()).Controls.Bot.Name != "" {
		t.Error("the bot is kept after the author took over")
	}
}

func TestAJumpKeepsTheBuild(t *testing.T) {
	b, v, tap := openBossValues(t)
	tap("No build", "Archer")
	v.jumps()[0].ChildMenu.Items[2].Action()
	if setup := bossmode.SetupIn(b.Env.Play.Setup()); setup.Build != "archer" || setup.At != 60*content.Second {
		t.Errorf("got %+v", setup)
	}
}

func TestAPhasesStrengthIsNamedAndShownOnlyOnceItIsWeakened(t *testing.T) {
	b, _, _ := openBossValues(t)
	boss := b.Env.Doc.Project().Bosses[0]
	status := &bossmode.Status{Boss: boss.ID, Phase: boss.Phases[0].ID, Factor: content.Unscaled}
	if line := describeFight(b.Env, mode.Pack(*status)); strings.Contains(line, "%") {
		t.Errorf("at full strength it says %q", line)
	}
	status.Factor /= 2
	if line := describeFight(b.Env, mode.Pack(*status)); !strings.HasSuffix(line, "strength 50%") {
		t.Errorf("at half strength it says %q", line)
	}
}

func TestAReplayIsNotSaidToWaitForTheAuthor(t *testing.T) {
	b, _, _ := openBossValues(t)
	startRun(b.Env, bossmode.Setup{})
	for _, recorded := range []bool{false, true} {
		b.Player.Reply(wire.Reply{Timeline: &wire.Timeline{Steps: 1, Recorded: recorded}})
		if line := describeFight(b.Env, mode.Pack(bossmode.Status{})); strings.Contains(line, "No deaths") == recorded {
			t.Errorf("recorded %v: it says %q", recorded, line)
		}
	}
}
