// Package bossview shows and controls a run of the boss mode. It draws the
// simulation's scene, and adds only what cannot change the run: flashes,
// numbers, the display and the screens before and after.
package bossview

import (
	"cmp"
	"reflect"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

type screen uint8

const (
	playScreen screen = iota
	titleScreen
	pauseScreen
	endScreen
)

type view struct {
	tape *replay.Tape
	game *boss.Game // the tape's, which only the tape may change
	host *session.Host
	quit func()
	seed uint64
	// staged is set under a [Stage], where there is no tape.
	staged bool

	controls    bossmode.Controls
	bot         *bot.Bot // nil while the author plays
	takenOver   bool
	controller  controller
	upgradeMenu upgradeMenu

	screen    screen
	screenAge int
	menu      draw.Menu

	scene    boss.Scene
	standing boss.Standing
	ghost    boss.Scene
	// beaten is the boss as it last stood, from the tick that wins until the next look.
	beaten   *boss.Body
	effects  effects
	notified boss.Notices

	// These only save work from one frame to the next.
	input     bossmode.Input
	lister    mapart.Lister
	placed    []mapart.Placed
	order     []*boss.Body
	caption   caption
	shotLooks map[shotKind]shotLook
	dialogue  dialogue
	future    *future // nil until a pause needs it
	// beforeEdit is the future that was shown at this moment before the last edit, or nil.
	beforeEdit *future
}

var _ session.Start = Start

// Start begins a run of the boss mode.
func Start(project *content.Project, setup mode.Setup, host *session.Host) (session.View, error) {
	tape, err := replay.Start(bossmode.Mode(), project, setup)
	if err != nil {
		return nil, err
	}
	s := bossmode.SetupIn(setup)
	v := &view{tape: tape, game: fightOf(tape.Game()), host: host, quit: host.Quit, seed: setup.Seed}
	v.setControls(s.Controls)
	fromTheStart := setup.Start == "" && s.Phase == "" && s.At == 0 && s.Minion == ""
	if setup.Title && fromTheStart && v.bot == nil {
		v.screen = titleScreen
	}
	v.look()
	return v, nil
}

func (v *view) Tick(in *input.Snapshot) {
	v.screenAge++
	defer v.chooseMusic()
	switch {
	case v.screen == playScreen && in.Pauses():
		v.show(pauseScreen)
	case v.screen == playScreen:
		v.play(in)
	default:
		v.operateMenu(in)
	}
}

func (v *view) play(in *input.Snapshot) {
	command := v.controller.read(in, &v.scene, v.camera())
	if (v.bot != nil || v.controls.Waiting) && (in.Direction() != input.Axes{} || command.Dash) {
		v.bot, v.takenOver, v.controls.Bot.Name = nil, true, ""
	}
	var goOn bool
	command.Pick, goOn = v.upgradeMenu.read(in, len(v.game.Offer()), v.bot != nil)
	if !goOn {
		return
	}
	if v.bot != nil {
		command = v.bot.Next(v.game)
	}
	v.input.Boss = command
	_ = v.tape.Play(&v.input) // People and bots give only inputs that fit.
	v.controller.focused = command.Focus
	v.stepped(v.bot == nil)
}

// stepped takes in the tick that has just been played. Only a person who can be hurt is made to feel it by a freeze.
func (v *view) stepped(byHand bool) {
	events := v.game.Events()
	var beaten *boss.Body
	if b := v.bossBody(); b != nil && v.game.Outcome() == boss.Won {
		beaten = new(*b)
		fall := boss.Event{Kind: boss.EventPhase, At: b.Box.Centre, Color: b.Color} // As at the end of any other phase.
		events, v.effects.shake = append(slices.Clip(events), fall), quakeTicks
	}
	v.effects.tick()
	freeze := v.effects.take(events)
	if byHand && !v.controls.Aids.Invincible && v.scene.Tick > 0 {
		v.host.Freeze(freeze)
	}
	v.sound(v.game.Events())
	v.look()
	v.beaten = beaten
	if v.game.Outcome() != boss.Playing {
		v.show(endScreen)
	}
}

// look takes in the run as it now stands, and tells the console of any new notice.
func (v *view) look() {
	v.game.Look(&v.scene)
	v.standing = v.game.Standing()
	if v.scene.Tick == 0 && v.standing.Countdown == 0 {
		v.lookAhead()
	}
	v.beaten, v.future, v.beforeEdit = nil, nil, nil
	notices := v.game.Notices()
	if fresh := notices &^ v.notified; fresh != 0 {
		for _, message := range fresh.Messages() {
			v.host.Log(wire.Line{Message: message, Error: true, Path: content.BossPath(v.game.Fight().Boss.ID)})
		}
	}
	v.notified = notices
}

// lookAhead shows the enemies that the first tick will bring, which a run that starts paused would lack.
func (v *view) lookAhead() {
	var scene boss.Scene
	next := v.game.Clone()
	next.Step(boss.Input{})
	next.Look(&scene)
	v.scene.Bodies, v.standing = scene.Bodies, next.Standing()
}

func (v *view) show(s screen) { v.screen, v.screenAge, v.menu = s, 0, draw.Menu{} }

func (v *view) Resting() bool { return v.screen != playScreen && v.screenAge > botRestartTicks }

func (v *view) Draw(c *draw.Canvas) { v.drawWith(c, fightOf(v.tape.Ghost())) }

// drawWith draws the fight, and an earlier one as a ghost unless that is nil.
func (v *view) drawWith(c *draw.Canvas, ghost *boss.Game) {
	if v.screen == titleScreen {
		c.World(draw.Screen(), v.camera(), func() { v.drawFloor(c) })
	} else {
		v.drawFight(c, ghost)
	}
	switch v.screen {
	case titleScreen:
		if !v.staged {
			c.Background(v.game.Fight().Project.Backgrounds.Title, draw.Screen())
		}
		v.drawTitle(c)
	case pauseScreen:
		v.drawPause(c)
	case endScreen:
		v.drawEnd(c)
	case playScreen:
		v.drawDisplay(c)
		v.offerTouch(c)
		if offer := v.game.Offer(); len(offer) > 0 {
			v.drawOffer(c, offer)
		}
	}
}

// drawFight puts the dialogue and the gauges between the floor and all that moves, so that they hide nothing.
func (v *view) drawFight(c *draw.Canvas, ghost *boss.Game) {
	camera, future := v.shaken(c), v.shownFuture(c)
	c.World(draw.Screen(), camera, func() {
		v.drawFloor(c)
		if b := v.bossBody(); b != nil {
			v.drawAura(c, b)
		}
		v.drawSafeZones(c)
	})
	if v.screen == playScreen && v.phase() != nil {
		v.drawDialogue(c)
		v.drawGauges(c)
	}
	c.World(draw.Screen(), camera, func() {
		if future != nil {
			future.drawTrails(c)
		}
		v.drawGhost(c, ghost)
		v.drawScene(c)
		v.drawHandles(c)
		if future != nil {
			future.drawHits(c)
		}
	})
}

func (v *view) Edit(project *content.Project, edits []content.Edit) error {
	err, before := v.tape.Edit(project, edits), cmp.Or(v.future, v.beforeEdit)
	v.look()
	v.beforeEdit = before
	return err
}

func (v *view) Command(payload mode.Payload) {
	command := mode.In[bossmode.Controls](payload)
	if command == nil {
		return
	}
	if !reflect.DeepEqual(command.InForce(), v.controls.InForce()) {
		v.tape.SetAids(mode.ValueOf(command.InForce()))
	}
	v.setControls(*command)
	if v.bot != nil && v.screen == endScreen {
		v.host.Restart()
	} else if v.bot != nil {
		v.show(playScreen)
	}
	v.look()
}

func (v *view) setControls(controls bossmode.Controls) {
	old := v.controls.Bot
	v.controls, v.takenOver = controls, false
	if player := controls.Bot; player.Name == "" {
		v.bot = nil
	} else if player.Name != old.Name || bot.Lateness(player) != bot.Lateness(old) {
		v.bot = bot.New(player, v.seed)
	}
}

func (v *view) Status() mode.Own {
	g, standing := v.game, v.standing
	s := bossmode.Status{
		Boss: g.Fight().Boss.ID, Outcome: g.Outcome(), Clock: g.Clock(), Health: standing.Health, MaxHealth: standing.MaxHealth,
		HeroHealth: v.scene.Hero.Health, Enemies: len(v.scene.Bodies), Shots: len(v.scene.Shots),
		TakenOver: v.takenOver, HeroCell: v.heroCell(), Playheads: append(g.Playheads(), g.StepsPlaying()...),
	}
	if standing.Place >= 0 {
		phase := standing.Order[standing.Place]
		s.Phase, s.Factor = phase.ID, g.Factor(phase)
	}
	return s
}

func (*view) Close() {}
