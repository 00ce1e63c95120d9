// Package rpgview shows and controls a run of the RPG.
//
// An input reaches the simulation at once, and the view then animates its
// events one by one. A key pressed meanwhile cuts the animation short and takes
// effect, so that animation never loses or delays an input.
package rpgview

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

const (
	// Idle loops step four times a second, so few frames differ from the last.
	ticksPerIdleStep = session.TicksPerSecond / 4
	// sleepTicks without input stop the idle loops, so that the player can sleep.
	sleepTicks = 60 * session.TicksPerSecond
)

type view struct {
	tape *replay.Tape
	game *rpg.Game // The tape's, which only the tape may change.
	host *session.Host
	bot  botPlayer

	// shown lags the game while there are events left to animate.
	shown     shownState
	pending   []rpg.Event
	animation animation
	log       []logLine
	floaters  draw.Floaters
	bursts    []burst
	theme     draw.Theme
	// logged is set once the last input has put a line in the log, which a gain may then continue.
	logged bool
	// sceneAge and sinceInput count the ticks since the last input's events were animated.
	sceneAge, sinceInput int

	crowd crowd
	// goal is nil unless the hero walks to where the player has clicked.
	goal *goal
	// hinted is set once the player has done something on the map.
	hinted bool
	// focus is the monster that was last aimed at, and aimed holds those whom the buttons stand for while a target is chosen.
	focus int
	aimed []rpg.Fighter
	// lastWatched is the recorded input that was played last.
	lastWatched rpg.Action

	// stage shows a boss action fight, and afterFight holds what its last tick brought about.
	stage      *bossview.Stage
	afterFight []rpg.Event
	// travelled is set from a teleport until the automatic save.
	travelled bool
	autosaves autosaving
	// namedUntil is the clock at which the name of a new map goes.
	namedUntil int

	// titleBoss faces the hero on the title screen.
	titleBoss content.SpriteID

	// question is nil unless one is open. For doubleTicks more, a press like the last is taken as half of a double one.
	question    *question
	doubleTicks int
	pressedAt   wire.Pointer

	overlay   rpg.Screen
	reading   reading
	saveList  saveList
	menu      menu
	pages     []page
	screenAge int
	// fresh is set until the first press on a screen. A key that is still held
	// from the last screen does not repeat on this one.
	fresh bool
	clock int
	idle  int

	lister mapart.Lister
	placed []mapart.Placed
	lights []mapart.Light
}

var (
	_ session.Start   = Start
	_ session.Stepper = (*view)(nil)
)

// Start begins a run of the RPG.
func Start(project *content.Project, setup mode.Setup, host *session.Host) (session.View, error) {
	tape, err := replay.Start(rpgmode.Mode(), project, setup)
	if err != nil {
		return nil, err
	}
	game := played(tape.Game()).Game
	v := &view{tape: tape, game: game, host: host, bot: newBotPlayer(rpgmode.SetupIn(setup).Bot)}
	if !setup.Title { // A play-test's saves are the author's own trials.
		v.autosaves = autosaveAllowed
	}
	if setup.Title && setup.Start == "" && rpgmode.SetupIn(setup).Setup == (rpg.Setup{}) {
		v.overlay = titleScreen
	}
	for _, event := range game.Events() {
		v.record(event)
		v.report(event)
		if event.Kind == rpg.Sounded {
			v.playSound(event)
		}
	}
	v.followWalkers(true)
	v.catchUp()
	return v, nil
}

func (v *view) Tick(in *input.Snapshot) {
	v.idle++
	if in.Any() || in.PointerMoved {
		v.idle = 0
	}
	if !v.Resting() {
		v.clock++
	}
	v.playMusic()
	if v.answerQuestion(in) {
		if v.question != nil {
			return
		}
		in = &input.Snapshot{Pointer: in.Pointer}
	}
	if v.stage != nil {
		v.tickFight(in)
		return
	}
	v.advance()
	v.letBotPlay(in, thinkTicks)
	v.control(in)
	if !in.Any() && len(v.pending) == 0 && v.bot.name == "" && v.question == nil {
		v.goOn()
	}
}

// goOn plays the inputs that need no key.
func (v *view) goOn() {
	if v.shown.screen == rpg.MapScreen {
		v.passTime()
	} else if v.shown.screen == rpg.SceneScreen && v.sceneOver() {
		v.play(rpg.Input{Action: rpg.Next})
	}
}

// Step plays one whole input, with its animation.
func (v *view) Step(in *input.Snapshot) {
	v.doubleTicks = 0
	if v.answerQuestion(in) {
		return
	}
	if v.stage != nil {
		v.tickFight(in)
		return
	}
	v.settle()
	v.floaters = draw.Floaters{}
	if v.shown.screen == rpg.SceneScreen && v.bot.name == "" {
		v.goOn()
	} else {
		v.letBotPlay(in, 0)
		v.control(in)
	}
	v.settle()
	v.screenAge, v.reading.age = max(v.screenAge, endPauseTicks), revealTicks
}

// settle brings all that moves to its end.
func (v *view) settle() {
	v.finishAnimations()
	v.followWalkers(true)
	v.goal, v.bursts, v.sceneAge = nil, nil, v.sceneTicks()
}

func (v *view) Resting() bool { return v.idle > sleepTicks && v.shown.screen != rpg.SceneScreen }

func (v *view) idleStep() int { return v.clock / ticksPerIdleStep }

func (v *view) control(in *input.Snapshot) {
	if in.Any() {
		before, hidden := v.shown.screen, v.commandsHidden()
		v.finishAnimations()
		// A click was aimed at what could be seen, which has gone.
		if (v.shown.screen != before || hidden) && in.Clicked() {
			return
		}
		v.fresh = false
	} else if v.fresh || len(v.pending) > 0 {
		in = &input.Snapshot{Pointer: in.Pointer, PointerMoved: in.PointerMoved}
	}
	v.screen().control(v, in)
}

// play gives the simulation an input, and starts animating what came of it.
func (v *view) play(in rpg.Input) {
	v.finishAnimations()
	if v.shown.screen == rpg.BattleScreen {
		v.keepPages(0)
	}
	events, err := v.step(in)
	if err != nil {
		v.host.Log(wire.Line{Message: locale.At(string(in.Action), err), Error: true})
	}
	v.travelled = v.travelled || has(events, rpg.Teleported)
	v.animate(events)
	v.autosave()
}

// open lays one of the view's own screens over the game's, or with none takes it away.
func (v *view) open(overlay rpg.Screen) {
	v.overlay, v.goal = overlay, nil
	v.catchUp()
}

func (v *view) Draw(c *draw.Canvas) {
	c.Theme = &v.theme
	v.screen().draw(v, c)
	c.Floaters(&v.floaters)
	if v.question != nil {
		v.question.draw(c)
	}
	c.Theme = nil
}

func (v *view) Edit(project *content.Project, edits []content.Edit) error {
	v.finishAnimations()
	if err := v.tape.Edit(project, edits); err != nil {
		return err
	}
	v.idle, v.bot = 0, newBotPlayer(v.bot.name) // Its route may cross a new wall.
	v.keepLastingPages()
	v.followWalkers(true)
	v.catchUp()
	return nil
}

func (v *view) Command(payload mode.Payload) {
	command := mode.In[rpgmode.Command](payload)
	if command == nil {
		return
	}
	if command.Bot != nil {
		v.idle, v.bot = 0, newBotPlayer(*command.Bot)
	}
	if command.Input != nil {
		v.play(*command.Input)
	}
}

func (v *view) Status() mode.Own {
	g := v.game
	s := rpgmode.Status{Screen: g.Screen(), Outcome: g.Outcome(), At: g.Position(), Hero: g.Hero(), Bag: g.Bag(), Bot: v.bot.name}
	s.Flags, s.Event = g.Flags(), g.StepPath()
	if m := g.Map(); m != nil {
		s.Map, s.Difficulty = m.ID, m.Difficulty(s.At)
	}
	if e, ok := g.Enemy(); ok {
		s.Difficulty = e.Distance
		s.Enemy = &rpgmode.Enemy{Monster: e.Monster.ID, HP: e.HP, MaxHP: e.MaxHP, Attack: e.Attack, Defense: e.Defense}
	}
	return s
}

func (*view) Close() {}
