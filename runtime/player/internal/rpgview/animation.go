package rpgview

import (
	"cmp"
	"slices"

	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// volleyTicks is how long each event but the last takes, of several that reach a whole side.
const volleyTicks = 7

// rewardsRead is no event of the game. It leaves a battle's rewards up for a moment.
const rewardsRead rpg.EventKind = "rewards-read"

// animation is how the first pending event is played.
type animation struct {
	age, ticks int
	// volley is set for each of several events that reach a whole side, and more for all of those but the last.
	volley, more bool
}

// animating returns the event being animated and how far it has got, from 0 to 1, if it is of one of some kinds.
func (v *view) animating(kinds ...rpg.EventKind) (*rpg.Event, float64, bool) {
	if len(v.pending) == 0 || !slices.Contains(kinds, v.pending[0].Kind) {
		return nil, 0, false
	}
	return &v.pending[0], float64(v.animation.age) / float64(v.animation.ticks), true
}

func has(events []rpg.Event, kind rpg.EventKind) bool {
	return slices.ContainsFunc(events, func(e rpg.Event) bool { return e.Kind == kind })
}

// animate starts animating what an input brought about.
func (v *view) animate(events []rpg.Event) {
	// The map that the hero walked on before a teleport is no longer there to show.
	teleported := has(events, rpg.Teleported)
	v.pending, v.animation, v.idle, v.sceneAge, v.sinceInput = v.pending[:0], animation{}, 0, 0, 0
	v.logged = false
	for _, e := range events {
		switch {
		case e.Kind == rpg.Said && v.shown.screen == rpg.TalkScreen:
			v.reading, v.menu = reading{}, menu{}
		case e.Kind == rpg.Said || e.Kind == rpg.Answered || e.Kind == rpg.Moved && teleported:
		default:
			v.pending = append(v.pending, e)
		}
	}
	v.pending = withPauseForRewards(v.pending)
	v.followWalkers(teleported)
	if len(v.pending) > 0 && (v.shown.screen == rpg.TalkScreen || v.shown.screen == rpg.SceneScreen) {
		v.enter(v.screenBelow())
	}
	v.beginAnimation()
}

func withPauseForRewards(events []rpg.Event) []rpg.Event {
	at := slices.IndexFunc(events, func(e rpg.Event) bool { return e.Kind == rpg.BattleWon }) + 1
	if at == 0 {
		return events
	}
	rewards := []rpg.EventKind{rpg.StatChanged, rpg.LevelledUp, rpg.Learned, rpg.GotItem, rpg.PutOn}
	for at < len(events) && slices.Contains(rewards, events[at].Kind) {
		at++
	}
	return slices.Insert(events, at, rpg.Event{Kind: rewardsRead})
}

// screenBelow is the one that words and scenes lie over.
func (v *view) screenBelow() rpg.Screen {
	if v.shown.inBattle() {
		return rpg.BattleScreen
	}
	return rpg.MapScreen
}

// enter shows another screen, from its beginning.
func (v *view) enter(screen rpg.Screen) {
	if v.shown.screen != "" {
		v.reading = reading{}
	}
	v.shown.screen, v.menu, v.pages, v.goal, v.screenAge, v.fresh = screen, menu{}, nil, nil, 0, true
	v.offer()
}

// advance spends a tick on all that moves by itself.
func (v *view) advance() {
	v.screenAge++
	v.reading.age++
	v.floaters.Tick()
	v.tickBursts()
	v.crowd.tick()
	if len(v.pending) == 0 {
		v.sceneAge++
		v.sinceInput++
		return
	}
	v.animation.age++
	if v.animation.age >= v.animation.ticks {
		v.nextAnimation()
	}
}

func (v *view) finishAnimations() {
	for len(v.pending) > 0 {
		v.nextAnimation()
	}
}

func (v *view) nextAnimation() {
	v.pending = v.pending[1:]
	v.beginAnimation()
}

// beginAnimation shows what the first pending event changes.
func (v *view) beginAnimation() {
	if len(v.pending) == 0 {
		v.catchUp()
		return
	}
	e := v.pending[0]
	style := eventStyles[e.Kind]
	more := len(v.pending) > 1 && v.pending[1].Kind == e.Kind && v.pending[1].By == e.By && v.pending[1].To != e.To
	v.animation = animation{ticks: max(1, style.ticks), volley: more || v.animation.more, more: more}
	if more {
		v.animation.ticks = min(v.animation.ticks, volleyTicks)
	}
	if style.cue != "" {
		v.host.Sound(style.cue)
	}
	if style.show != nil {
		style.show(v, e)
	}
	v.record(e)
	v.report(e)
}

// report tells the editor of a fault of the project that the run has met.
func (v *view) report(e rpg.Event) {
	if message, _ := e.Message(); e.Path != "" {
		v.host.Log(wire.Line{Message: message, Error: true, Path: e.Path})
	}
}

// catchUp shows the game as it is.
func (v *view) catchUp() {
	if v.stage != nil && len(v.afterFight) > 0 {
		return // The end of the fight is still on the stage.
	}
	if v.game.Screen() != rpg.MapScreen && (v.overlay == menuScreen || v.overlay == saveScreen) {
		v.overlay = ""
	}
	screen, before := cmp.Or(v.overlay, v.game.Screen()), v.shown
	v.theme.Follow(v.game.Project())
	v.showGame()
	if screen != rpg.FightScreen {
		v.stage = nil
	}
	if before.inBattle() != v.shown.inBattle() {
		v.floaters, v.bursts = draw.Floaters{}, nil
	}
	if screen != before.screen || screen == rpg.BattleScreen && before.actor != v.shown.actor {
		v.enter(screen)
	} else {
		v.offer()
	}
}
