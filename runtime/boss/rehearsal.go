package boss

import (
	"cmp"
	"image"

	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// usualGap is how far away the target stands if nothing limits it.
	usualGap = 110 * content.One
	// roundRest is how long a round goes on after all has ended, and summonsStay how long if there are summons.
	roundRest, summonsStay = content.Second / 2, 3 * content.Second
	// shotsStay is the most that a round goes on after its cast.
	shotsStay    = 6 * content.Second
	longestRound = 60 * content.Second
)

// Rehearsal plays one skill, named pattern or phase by the rules of a fight, round after round. The arena is
// empty and as large as the boss's. The target stands still below the caster, and cannot die.
//
// In its [Scene] the target is always Hero, and the caster the first of the Bodies. That also holds
// for a skill of the hero, whose target looks like the boss. It is not safe for concurrent use.
type Rehearsal struct {
	game           Game
	caster, target actor // as a round begins
	wholePhase     bool
	// cast is when the caster last had a skill under way, and active when anything last went on.
	cast, active content.Ticks
}

// Rehearse readies the skill, the pattern or the phase at a path, or returns nil if it leads to none.
// The boss gives phases their size and speeds their unit, and its first phase plays a pattern.
func Rehearse(p *content.Project, boss *content.Boss, subject content.Path) *Rehearsal {
	s := newStage(p, boss, subject)
	switch {
	case s.skill != nil:
		return s.rehearse(arenaCells(p, boss), plane.Direction{Y: plane.Unit}, s.gap())
	case s.phase != nil && subject == s.owner:
		return s.rehearse(arenaCells(p, boss), plane.Direction{Y: plane.Unit}, 3*usualGap/2)
	default:
		return nil
	}
}

// Step plays a tick. Once a round is over it begins the next, which draws its random ranges anew.
func (r *Rehearsal) Step() {
	if r.over() {
		r.begin(r.game.seed + 1)
	}
	g := &r.game
	g.Step(Input{HoldPunch: true})
	if caster := g.find(r.caster.serial); caster != nil && caster.casting() {
		r.cast, r.active = g.tick, g.tick
	} else if len(g.hazards) > 0 {
		r.active = g.tick
	}
}

// Restart goes back to the start of the first round.
func (r *Rehearsal) Restart() { r.begin(1) }

// Look fills a scene with what is to be seen now, reusing its memory.
func (r *Rehearsal) Look(s *Scene) { r.game.Look(s) }

// Events lists what happened in the last tick. A beam or a burst that does not last shows only as an [EventBlast].
func (r *Rehearsal) Events() []Event { return r.game.events }

// Elapsed is the time since the round began, which for a skill is since the start of its wind-up.
func (r *Rehearsal) Elapsed() content.Ticks { return r.game.tick }

// Size is the arena's width and height.
func (r *Rehearsal) Size() plane.Vec { return r.game.fight.Size() }

func (r *Rehearsal) over() bool {
	g, rest := &r.game, roundRest
	if len(g.actors) > 2 {
		rest = summonsStay
	}
	ended := !r.wholePhase && g.tick >= min(r.active+rest, r.cast+shotsStay)
	return ended || g.tick >= longestRound || g.summary.Outcome != Playing
}

func (r *Rehearsal) begin(seed uint64) {
	g := &r.game
	g.state = state{
		seed: seed, aids: Aids{Invincible: true}, summary: Summary{Outcome: Playing}, dashed: longAgo,
		skipped: longAgo, // so that no boss comes by the clock
		actors:  append(g.actors[:0], r.target, r.caster), hazards: g.hazards[:0], serials: r.caster.serial,
	}
	g.events, r.cast, r.active = g.events[:0], 0, 0
	if r.wholePhase {
		g.boss = r.caster.serial
		g.fitParts()
		g.addSpawned()
	}
}

// stage is the content that a rehearsal or a diagram is about.
type stage struct {
	project *content.Project
	boss    *content.Boss
	// owner is the path of the caster: a phase, a unit or else the hero.
	owner content.Path
	phase *content.Phase
	unit  *content.Unit
	// skill is nil unless the subject is a skill or a pattern.
	skill *content.Skill
}

func newStage(p *content.Project, boss *content.Boss, subject content.Path) *stage {
	for _, part := range [...]content.Path{content.BossPath(boss.ID), content.BossHeroPath, "/units", content.PatternsPath} {
		if _, ok := p.At(part); ok {
			p = p.Capped(part)
		}
	}
	s := &stage{project: p, boss: cmp.Or(p.Bosses.Find(boss.ID), boss), owner: subject}
	if skill, ok := content.Get[content.Skill](p, subject); ok {
		s.skill, s.owner = &skill, subject.Parent().Parent()
	}
	if phase, ok := content.Get[content.Phase](p, s.owner); ok {
		s.phase = &phase
	} else if unit, ok := content.Get[content.Unit](p, s.owner); ok {
		s.unit = &unit
	} else if pattern, ok := content.Get[content.Pattern](p, subject); ok {
		play := content.Action{Play: &content.Play{Pattern: pattern.ID}}
		s.skill, s.phase = &content.Skill{Aim: content.AimAtRelease, Actions: []content.Action{play}}, s.firstPhase()
	}
	return s
}

func (s *stage) firstPhase() *content.Phase {
	if len(s.boss.Phases) == 0 {
		return &content.Phase{Sprite: "professor", Color: NeutralColor}
	}
	return s.boss.Phases[0]
}

// limits are the skill's conditions on distance.
func (s *stage) limits() (within, beyond content.Scalable) {
	if s.skill.Trigger == content.TriggerReady {
		return s.skill.Within, s.skill.Beyond
	}
	return within, beyond
}

// gap is one at which the skill would be cast.
func (s *stage) gap() content.Decimal {
	within, beyond := s.limits()
	return cmp.Or(within.Value, max(usualGap, beyond.Value+20*content.One))
}

func arenaCells(p *content.Project, boss *content.Boss) image.Point {
	if arena := p.Maps.Find(boss.Arena); arena != nil && content.CheckArenaSize(arena) == nil {
		return arena.Cells.Size()
	}
	return image.Pt(32, 24)
}

// rehearse stands the target a gap from the caster in a direction, in an arena of at least so many cells.
func (s *stage) rehearse(cells image.Point, way plane.Direction, gap content.Decimal) *Rehearsal {
	rules := &ruleSet{
		project: s.project, boss: s.boss, kinds: map[kindKey]*actorKind{}, aids: Aids{Endless: true},
		factor: func(*content.Phase) content.Factor { return content.Unscaled }, Dash: &actionRule{},
	}
	caster, target := s.compilers(rules)
	halves := caster.kind.Half.Add(target.kind.Half)
	apart := way.Times(way.Along(halves) + lengthOf(gap))
	room := apart.Add(halves.Times(4))
	width, height := max(cells.X, int(room.X/terrain.Cell)+1), max(cells.Y, int(room.Y/terrain.Cell)+1)
	fight := &Fight{Project: s.project, Boss: s.boss, walls: terrain.New(width, height, func(int, int) bool { return false })}
	rules.centre, rules.Hero = fight.Centre(), target.kind

	r := &Rehearsal{caster: actor{serial: 2}, target: actor{serial: 1, friendly: true}}
	if s.skill != nil {
		skill := caster.skill(s.skill)
		skill.each(func(variant *skillRule) { variant.always(content.TriggerSpawn) })
		caster.kind.Skills = []skillRule{skill}
	} else if s.phase != nil && s.phase.ID != "" {
		r.wholePhase, caster.kind = true, cmp.Or(rules.kind(caster.kind.kindKey), caster.kind)
	}
	r.caster.box.Centre = fight.Centre().Sub(plane.Vec{X: apart.X / 2, Y: apart.Y / 2})
	r.target.box.Centre = r.caster.box.Centre.Add(apart)
	r.caster.begin(caster.kind, 0)
	r.target.begin(target.kind, 0)
	r.game.rules, r.game.order = rules, []*actorKind{caster.kind}
	r.game.useFight(fight)
	r.Restart()
	return r
}

// compilers have the two kinds, each with its looks and size and nothing to do.
func (s *stage) compilers(rules *ruleSet) (caster, target *compiler) {
	still := func(key kindKey, sprite content.SpriteID, color content.Color, width, height content.Decimal) *compiler {
		c := rules.compiler(key)
		c.kind.Sprite, c.kind.Color, c.kind.Health = sprite, color, 1000
		c.kind.Half = c.half(content.Fixed(width), content.Fixed(height))
		return c
	}
	hero := cmp.Or(s.project.BossHero, &content.BossHero{Sprite: "student", Width: 15 * content.One, Height: 30 * content.One})
	phase := cmp.Or(s.phase, s.firstPhase())
	caster = still(kindKey{Phase: phase.ID}, phase.Sprite, phase.Color, s.boss.Width, s.boss.Height)
	target = still(kindKey{}, hero.Sprite, heroColor, hero.Width, hero.Height)
	if u := s.unit; u != nil {
		caster = still(kindKey{Unit: u.ID}, u.Sprite, u.Color, u.Width.Value, u.Height.Value)
	} else if s.phase == nil {
		caster, target = target, caster
	}
	target.kind.Basic = &basicAttack{}
	return caster, target
}
