// Package bot plays the boss mode. A bot gives only a player's inputs, and
// knows only the scenes that a player was shown, some time after they were shown.
//
// The idle bot gives no input and holds its punch. The novice reacts to what it saw. The
// skilled bot also allows for its own lateness, and expects an attack whose rhythm it has seen.
// It sees how shots curve and slow down, and keeps away from a kind that it has seen split.
// The population's players play as the skilled bot does, each with a reaction, precision and attention of their own.
package bot

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// MaxReaction is the latest that a bot can see.
const MaxReaction = 2 * content.Second

// Bot plays one run.
type Bot struct {
	name mode.BotName
	traits
	draws chance.Hash
	// misjudged is its error during the stretch of time that ends at misjudgedUntil.
	misjudged      plane.Vec
	misjudgedUntil content.Ticks

	now     content.Ticks // since it began to play
	sights  []sight       // a ring of the scenes that have not yet reached it
	walked  plane.Vec     // the sum of its own steps, as it meant them
	input   boss.Input
	move    move
	dashed  content.Ticks
	dashing int // ticks left, by its own reckoning

	swing, volley rhythm
	phase         content.Color // a change of the boss's colour voids the rhythms
	watcher       watcher
	belief        belief
}

// sight is a scene, and how far the bot had walked by then.
type sight struct {
	scene  boss.Scene
	walked plane.Vec
	// missed is set if it was looking away. It then keeps to its last move.
	missed bool
}

// New returns a bot for a run with a seed.
func New(p mode.Bot, seed uint64) *Bot {
	t := traitsOf(p, seed)
	return &Bot{
		name: p.Name, traits: t, draws: boss.ForBot.Draws(seed),
		sights: make([]sight, t.late/t.every+1), dashed: -1 << 29, watcher: watcher{every: t.every},
	}
}

// Clone returns a bot that has seen the same, and goes on by itself.
func (b *Bot) Clone() *Bot {
	twin := *b
	twin.belief.bodies, twin.belief.threats = slices.Clone(b.belief.bodies), slices.Clone(b.belief.threats)
	twin.belief.zones, twin.watcher = slices.Clone(b.belief.zones), b.watcher.clone()
	twin.sights = slices.Clone(b.sights)
	for i := range twin.sights {
		twin.sights[i].scene = twin.sights[i].scene.Clone()
	}
	return &twin
}

// Next returns the input for the game's next step. Call it once before each.
func (b *Bot) Next(g *boss.Game) boss.Input {
	pick := b.pick(g)
	if b.name == mode.Idle {
		return boss.Input{HoldPunch: true, Pick: pick}
	}
	if b.now%b.every == 0 {
		b.look(g)
	}
	b.input.Dash, b.input.Skills, b.input.Pick = false, [content.MaxHeroSkills]bool{}, pick
	if then := b.now - b.late; then >= 0 && then%b.every == 0 {
		b.decide(b.sightAt(then), g.Fight())
	}
	b.trackOwnSteps()
	b.now++
	return b.input
}

func (b *Bot) look(g *boss.Game) {
	fresh := b.sightAt(b.now)
	fresh.walked, fresh.missed = b.walked, b.looksAway()
	if !fresh.missed {
		g.Glance(&fresh.scene)
	}
}

func (b *Bot) sightAt(t content.Ticks) *sight {
	return &b.sights[int(t/b.every)%len(b.sights)]
}

// trackOwnSteps keeps track of where its own inputs have taken the hero, as a player's hands do.
func (b *Bot) trackOwnSteps() {
	m := &b.belief
	if b.input.Dash {
		b.dashed, b.dashing = b.now, int(m.dashTime)
		m.dashStep = b.input.Move.Times(m.dashReach / plane.Length(m.dashTime))
	}
	if b.dashing > 0 {
		b.dashing--
		b.walked = b.walked.Add(m.dashStep)
	} else {
		b.walked = b.walked.Add(b.input.Move.Times(m.strideOf(b.move)))
	}
}

func (b *Bot) decide(seen *sight, fight *boss.Fight) {
	if seen.missed {
		b.watcher.loseTrack()
		return
	}
	scene, m := &seen.scene, &b.belief
	m.begin(scene, fight, b.late)
	if !scene.Hero.Pinned {
		fight.Slide(&m.hero, b.walked.Sub(seen.walked))
	}
	m.misjudged = b.misjudgement()
	if b.learns {
		m.lag = b.late
		b.learn(scene)
		b.anticipate()
	}
	m.readScene(scene, &b.watcher)
	if b.learns {
		b.watcher.remember(scene)
	}
	if m.goal == (plane.Box{}) {
		m.goal, m.goalGap = plane.Box{Centre: fight.Centre()}, wallRoom
	}

	var danger bool
	b.move, danger = m.choose(fight, b.move)
	mayDash := danger && scene.Dash.Left <= m.lag && b.now-b.dashed >= scene.Dash.Total
	if mayDash && m.beamIsOn() {
		b.move = m.chooseDash(fight)
	}
	b.input.Move, b.input.Focus, b.input.Dash = headings[b.move.heading], b.move.focus, mayDash && b.move.heading != 0
	if m.hasTarget {
		b.input.Aim = m.target.Centre.Sub(m.misjudged)
		for i, skill := range scene.Skills {
			b.input.Skills[i] = skill.Left <= m.lag && (skill.Reach == 0 || m.hero.Within(m.target, skill.Reach*3/4))
		}
	}
}

func (b *Bot) misjudgement() plane.Vec {
	if b.now >= b.misjudgedUntil {
		draw := b.draws.With(int64(b.now / misjudgeFor))
		way := plane.Angle(draw.Below(int64(plane.FullTurn))).Direction()
		b.misjudged = way.Times(plane.Length(draw.With(1).Below(int64(b.misjudge) + 1)))
		b.misjudgedUntil = (b.now/misjudgeFor + 1) * misjudgeFor
	}
	return b.misjudged
}

// Play has the bot play until the run ends or has lasted limit ticks. It calls
// each, unless that is nil, after every step.
func (b *Bot) Play(g *boss.Game, limit content.Ticks, each func()) {
	for t := content.Ticks(0); t < limit && g.Outcome() == boss.Playing; t++ {
		g.Step(b.Next(g))
		if each != nil {
			each()
		}
	}
}
