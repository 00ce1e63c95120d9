package replay_test

import (
	"slices"
	"strings"
	"testing"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/worker"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

// failer is what tests, benchmarks and property tests have in common.
type failer interface {
	Helper()
	Fatal(args ...any)
}

// author plays and edits a project.
type author struct {
	*replay.Tape
	t       failer
	project *content.Project
}

func open(t failer, project *content.Project, setup mode.Setup) *author {
	t.Helper()
	tape, err := replay.Start(modeOf(setup.Mode), project, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &author{tape, t, project}
}

func (a *author) change(build func(*content.Change)) {
	a.t.Helper()
	c := a.project.Change()
	build(c)
	project, edits, err := c.Result()
	if err == nil {
		a.project, err = project, a.Edit(project, edits)
	}
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *author) set(path content.Path, value any) {
	a.t.Helper()
	a.change(func(c *content.Change) { c.Set(path, value) })
}

// pilot has a bot play up to so many steps.
func (a *author) pilot(name mode.BotName, steps int) {
	a.t.Helper()
	a.TakeOver()
	next := a.Game().Pilot(mode.Bot{Name: name}, a.Setup().Seed)
	for ; steps > 0 && !a.Game().Over(); steps-- {
		in, ok := next()
		if !ok {
			return
		}
		if err := a.Play(in); err != nil {
			a.t.Fatal(err)
		}
	}
}

func (a *author) words(words string) {
	a.t.Helper()
	for word := range strings.FieldsSeq(words) {
		if err := a.Play(&rpgmode.Input{RPG: new(a.rpg().ParseWord(word))}); err != nil {
			a.t.Fatal(word, err)
		}
	}
}

func (a *author) rpg() *rpgmode.Game { return a.Game().(*rpgmode.Game) }

func (a *author) verdict() string {
	for a.Indexing() {
		a.Index(1000)
	}
	if verdict := a.Verdict(); verdict != nil {
		return verdict.Error()
	}
	return ""
}

// saved is the run after a trip through its file.
func (a *author) saved() *replay.Recording {
	a.t.Helper()
	data, err := a.Recording().Encode()
	if err != nil {
		a.t.Fatal(err)
	}
	recording, err := replay.Decode(modes(), data)
	if err != nil {
		a.t.Fatal(err)
	}
	return recording
}

// saveStart adds the moment in view to the project.
func (a *author) saveStart(id content.ID[content.NamedStart]) {
	a.t.Helper()
	start, err := a.NamedStart()
	if err != nil {
		a.t.Fatal(err)
	}
	start.ID, start.Name = id, locale.Plain(string(id))
	a.change(func(c *content.Change) { c.Insert(content.StartsPath, 0, start) })
}

// duel is a battle in which the hero has 100 health and deals 10 a blow, and the
// monster has 60 and deals 30. So the hero dies at the fourth.
func duel(t failer) *author {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set("/hero/hp", 100)
		c.Set("/hero/attack", 10)
		c.Set("/hero/defense", 0)
		c.Set("/monsters/wild/hp/base", 60)
		c.Set("/monsters/wild/attack/base", 30)
		c.Set("/monsters/wild/defense/base", 0)
	})
	return open(t, project, mode.Setup{
		Mode: rpgmode.Name, Seed: 1,
		Parts: mode.Pack(rpgmode.Setup{Setup: rpg.Setup{Battle: &rpg.TestBattle{Monster: "wild"}}}),
	})
}

func bossFight(seed uint64) mode.Setup {
	return mode.Setup{Mode: bossmode.Name, Seed: seed, Parts: mode.Pack(bossmode.Setup{Phase: "BS120"})}
}

func invincible() bossmode.Controls { return bossmode.Controls{Aids: boss.Aids{Invincible: true}} }

func wantMessage(t *testing.T, err error, want string) {
	t.Helper()
	_, worded := err.(locale.Message) //nolint:errorlint // A wrapper would not be translated.
	if !worded || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a message with %q", err, want)
	}
}

// story is the starter with a short action fight as soon as its first map is entered.
func story() *content.Project {
	return contenttest.Edited(content.Starter(), func(c *content.Change) {
		fought := c.Project().Bosses[0]
		c.Set(content.BossPath(fought.ID).Join("appearsAfter"), 1)
		c.Set(content.BossPath(fought.ID).Join("phases"), fought.Phases[:1])
		c.SetNumber(content.PhasePath(fought.ID, fought.Phases[0].ID).Join("health"), 60*content.One)
		c.Insert("/maps/classic/events", 0, &content.Event{
			Entry: content.Entry[content.Event]{ID: "ambush"}, Trigger: content.OnEnter, Once: true,
			Steps: []content.Step{{BossFight: &content.BossFightStep{Boss: fought.ID}}},
		})
	})
}

func modes() mode.List { return mode.List{rpgmode.Mode(), bossmode.Mode(), arenamode.Mode()} }

func modeOf(name mode.Name) *mode.Mode { return modes()[slices.Index(modes().Names(), name)] }
