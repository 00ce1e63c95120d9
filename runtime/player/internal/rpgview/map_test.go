package rpgview

import (
	"image"
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

func (p player) clickCell(x, y int) {
	at := p.camera().ToScreen(cellRect(image.Pt(x, y)).Middle())
	p.do(input.Click(at.X, at.Y))
}

func (p player) wait(ticks int) {
	for range ticks {
		p.Tick(&input.Snapshot{})
	}
}

func TestAClickWalksRoundWallsAndMonsters(t *testing.T) {
	p := sitAt(t, story.Story("E", "E", func(c *content.Change) {
		c.Set("/maps/classic/cells", []string{"E#EE", "EMEE", "EEEE"})
	}), mode.Setup{}, nil)
	if p.clickCell(3, 0); p.game.Position() != image.Pt(3, 0) || p.tape.At() != 7 {
		t.Errorf("the hero is at %v after %d steps", p.game.Position(), p.tape.At())
	}
	if p.clickCell(1, 1); p.game.Screen() != rpg.BattleScreen {
		t.Error("a click on a monster did not lead to it")
	}
}

func TestAWalkThroughFogEndsWithWhatItMeets(t *testing.T) {
	p := sitAt(t, story.Story("EEREE", "E", func(c *content.Change) { c.Set("/rules/fog", true) }), mode.Setup{}, nil)
	if p.clickCell(4, 0); p.game.Position() != image.Pt(2, 0) {
		t.Errorf("the hero is at %v", p.game.Position())
	}
}

func withPatrol() *content.Project {
	return story.Story("EEEEEEEE", "E", func(c *content.Change) {
		guard := story.Event(content.OnTalk, 3, story.Say("Halt"))
		guard.Movement, guard.Pace, guard.Route = content.Patrols, 1, []content.Position{{X: 7}}
		c.AddEvent("classic", guard)
	})
}

func TestCharactersWalkOnlyWhileThePlayerIsOnTheMap(t *testing.T) {
	p := sitAt(t, withPatrol(), mode.Setup{}, nil)
	p.wait(waitTicks + characterPace/2)
	if guard := p.crowd.characters[image.Pt(3, 0)]; p.tape.At() != 1 || guard.at != draw.Pt(3.5, 0) {
		t.Fatalf("after %d inputs the guard is drawn at %v", p.tape.At(), guard.at)
	}
	p.press(wire.KeyEscape)
	p.Step(&input.Snapshot{})
	if p.tape.At() != 1 {
		t.Error("time passed in the menu")
	}
	p.press(wire.KeyEscape)
	p.wait(2 * sleepTicks)
	end := p.tape.At()
	if p.wait(100); !p.Resting() || p.tape.At() != end {
		t.Error("the game never rests")
	}
	p.tape.Seek(5)
	p.Show(p.tape)
	if p.wait(100); p.tape.End() != end {
		t.Error("waiting has cut off the future")
	}
}

func TestAClickFollowsACharacterAndTalksToIt(t *testing.T) {
	p := sitAt(t, withPatrol(), mode.Setup{}, nil)
	p.clickCell(3, 0)
	p.see("Halt")
}

func TestASelectedPatrolsStopsAreDragged(t *testing.T) {
	p := sitAt(t, withPatrol(), mode.Setup{}, nil)
	handles, change := p.probed("/maps/classic/events/at3", draw.Point{}).Handles, p.game.Project().Change()
	stop := handles[len(handles)-1]
	fits := stop.Move(change, stop.At.Add(-p.camera().Zoom, 0))
	if route := change.Project().Maps[0].Events[0].Route; !fits || route[0].X != 6 {
		t.Errorf("got %v", route)
	}
}

func TestAStandingPersonTurnsToTheHero(t *testing.T) {
	p := sitAt(t, withEvents(story.Event(content.OnTalk, 1, story.Say("Hello"))), mode.Setup{}, nil)
	if p.press("D"); !slices.Contains(p.screen().Sprites(), "villager-side") {
		t.Errorf("got %q", p.screen().Sprites())
	}
}

func TestScenesTakeTheirTimeAndGoOnByThemselves(t *testing.T) {
	p := sitAt(t, story.Story("EEEEE", "E", func(c *content.Change) {
		c.Set(c.AddEvent("classic", story.Event(content.OnTalk, 1)).Join("steps"), jsontext.Value(`[
			{"sound":{"sound":"coin"}},{"picture":{"picture":"key","seconds":1}},
			{"move":{"who":"this","direction":"right","cells":3}},{"say":{"text":"Done"}}]`))
	}), mode.Setup{}, nil)
	p.Tick(input.Tap("D"))
	p.Tick(input.Tap(wire.KeyEnter))
	if p.wait(50); p.tape.At() != 1 || !slices.Contains(p.screen().Sprites(), "key") {
		t.Fatalf("after %d inputs it shows %q", p.tape.At(), p.screen().Sprites())
	}
	p.wait(10 + scenePace)
	if at := p.crowd.characters[image.Pt(1, 0)].at; at != draw.Pt(2, 0) || p.reads("Done") {
		t.Errorf("a third of the way, the character is at %v", at)
	}
	p.wait(100)
	if p.see("Done"); p.game.Project().SoundFor(p.asked.Effects[0]) != "coin" {
		t.Errorf("got the sounds %q", p.asked.Effects)
	}
}

func TestLightsThinTheDarkAsFarAsTheyReach(t *testing.T) {
	lamp := []light{{draw.Pt(0, 0), 4}}
	near, far, beyond := unlit(draw.Pt(1, 0), lamp), unlit(draw.Pt(3, 0), lamp), unlit(draw.Pt(4, 0), lamp)
	if near >= far || far >= beyond || beyond != 1 {
		t.Errorf("got %v, %v and %v", near, far, beyond)
	}
}

func TestTheHUDNeverCoversTheLeader(t *testing.T) {
	for rows := 1; rows < 20; rows++ {
		p := sitAt(t, story.Story("E", "E", func(c *content.Change) {
			c.Set("/maps/classic/cells", slices.Repeat([]string{"E"}, rows))
		}), mode.Setup{}, nil)
		for y := range rows {
			p.crowd.leader().jumpTo(image.Pt(0, y))
			if top := p.camera().ToScreen(p.crowd.leader().at).Y; top < 0 || top+p.camera().Zoom > hudTop {
				t.Errorf("in row %d of %d the leader is at %v", y, rows, top)
			}
		}
	}
}
