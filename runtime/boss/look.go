package boss

import (
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Look fills a scene with what a player sees now, reusing its memory.
func (g *Game) Look(s *Scene) { g.look(s, mostForeseen) }

// Glance is Look for a bot, which looks often. Where many shots are about to bend, it sees less of their ways.
func (g *Game) Glance(s *Scene) { g.look(s, mostForeseen/8) }

// LookAtPlaces is Look without the warnings of what is being wound up.
func (g *Game) LookAtPlaces(s *Scene) { g.look(s, 0) }

func (g *Game) look(s *Scene, foresight int) {
	s.Tick, s.Bodies, s.Shots, s.Warnings = g.tick, s.Bodies[:0], s.Shots[:0], s.Warnings[:0]
	s.corners, g.foresight.left = s.corners[:0], foresight
	s.Pickups = append(s.Pickups[:0], g.pickups...)
	for i := range g.actors {
		a := &g.actors[i]
		if i == 0 {
			s.Hero = Body{}
			g.showBody(a, &s.Hero)
		} else if !a.gone() && !g.hidden(a) {
			s.Bodies = append(s.Bodies, Body{})
			g.showBody(a, &s.Bodies[len(s.Bodies)-1])
		}
		if foresight > 0 {
			g.warn(a, s)
		}
	}
	for i := range g.hazards {
		h := &g.hazards[i]
		h.action.lingers.show(h, s)
	}
	s.HitBox, s.CanFocus = g.actors[0].hitBox(), g.fight.Project.BossHero.Focus != nil
	g.showCooldowns(s)
}

// Unseen returns the boxes of invisible enemies, for an author who asks to see hit boxes.
func (g *Game) Unseen() []plane.Box {
	var boxes []plane.Box
	for i := 1; i < len(g.actors); i++ {
		if a := &g.actors[i]; !a.gone() && g.hidden(a) {
			boxes = append(boxes, a.box)
		}
	}
	return boxes
}

// showBody fills an empty Body in place, since copying a finished one is slow.
func (g *Game) showBody(a *actor, b *Body) {
	kind := a.kind
	b.Serial, b.Path, b.Sprite, b.Color = a.serial, kind.Path, kind.Sprite, kind.Color
	b.Box, b.Moved, b.Facing = a.box, a.moved, a.facing
	b.Health, b.MaxHealth, b.Age, b.SinceHit = a.health(), kind.Health, g.tick-a.born, g.tick-a.struck
	b.Boss, b.Friendly, b.Mad, b.Hidden = a.serial == g.boss, a.friendly, kind.Mad, g.hidden(a)
	b.WindingUp, b.Rushing = a.swinging && !a.landed, a.rush.action != nil
	b.Pinned, b.Slowed = g.pinned(a), g.tick < a.slowedUntil
	b.Safe, b.Shielded, b.Staggered = g.safe(a), g.shielded(a), g.staggered(a)
	if a.part > 0 {
		_, part := g.partOf(a)
		b.Role, b.Closed, b.Path = part.Role, g.closed(a), part.Path
	}
	if kind.Basic != nil {
		b.Reach = kind.Basic.Range
	}
	if kind.Turns != nil {
		b.CalmFor, b.CalmLeft = kind.CalmFor, kind.CalmFor-b.Age
		if kind.TimerAtBlow {
			b.CalmLeft = kind.CalmFor - max(0, g.tick-a.provoked)
		}
	}
	for i := range kind.Skills {
		b.WindingUp = b.WindingUp || a.casts[i].running && a.casts[i].elapsed < a.skill(i).WindUp
	}
	if a.shove.left > 0 && a.shove.pulls {
		b.Tethered, b.Tether = true, a.shove.anchor.Centre
	} else if g.tick < a.heldUntil {
		if holder := g.find(a.holder); holder != nil {
			b.Tethered, b.Tether = true, holder.box.Centre
		}
	}
}

func (g *Game) showCooldowns(s *Scene) {
	hero := &g.actors[0]
	punch := hero.kind.Basic
	s.Punch = Cooldown{Left: max(0, hero.swung+punch.Interval-g.tick), Total: punch.Interval, Reach: punch.Range}
	s.Dash = Cooldown{Left: g.dashCooldownLeft(), Total: g.rules.DashCooldown, Reach: g.rules.Dash.Reach}
	s.Stride, s.Skills = hero.kind.Stride, s.Skills[:0]
	for i := range hero.kind.Skills {
		if skill := &hero.kind.Skills[i]; skill.Trigger == content.TriggerReady && len(s.Skills) < content.MaxHeroSkills {
			c := Cooldown{Skill: skill.ID, Left: g.cooldownLeft(hero, i), Total: skill.Cooldown}
			for _, action := range skill.Actions {
				if action.Lands {
					c.Reach = max(c.Reach, action.Throw)
				} else {
					c.Reach = max(c.Reach, action.Reach)
				}
			}
			s.Skills = append(s.Skills, c)
		}
	}
}

// Standing returns how far the boss fight has come.
func (g *Game) Standing() Standing {
	s := Standing{Countdown: max(0, g.fight.Appears()-g.Clock()), Place: -1}
	for _, kind := range g.order {
		s.Order = append(s.Order, g.fight.Boss.Phases.Find(kind.Phase))
	}
	if boss := g.find(g.boss); boss != nil {
		s.Countdown, s.Place, s.Health, s.MaxHealth = 0, g.placeOf(boss.kind.Phase), boss.health(), boss.kind.Health
		s.Strain, s.StaggerAfter = g.strain, boss.kind.StaggerAfter
		if lasts := boss.kind.Lifetime; lasts > 0 {
			s.TimeLeft, s.Lasts = min(max(1, boss.born+lasts-g.tick), lasts), lasts
		}
		var body Body
		g.showBody(boss, &body)
		s.CalmLeft, s.CalmFor, s.Mad, s.Staggered = min(body.CalmLeft, body.CalmFor), body.CalmFor, body.Mad, body.Staggered
		s.Elapsed = body.Age
		if g.summary.PhasesBeaten > 0 {
			s.Elapsed = max(0, body.Age+content.TicksOf(g.fight.Boss.Idle))
		}
	}
	return s
}

// Playheads lists the skills being cast, each once, for its oldest caster.
func (g *Game) Playheads() []Playhead {
	var all []Playhead
	for i := range g.actors {
		a := &g.actors[i]
		for j := range a.kind.Skills {
			path := a.kind.Skills[j].Path
			if a.casts[j].running && !slices.ContainsFunc(all, func(p Playhead) bool { return p.Skill == path }) {
				all = append(all, Playhead{path, a.casts[j].elapsed})
			}
		}
	}
	return all
}

// SkillRanges returns the ranges that the boss's skills wait for the hero to be within or beyond.
func (g *Game) SkillRanges() []plane.Shape {
	var zones []plane.Shape
	if boss := g.find(g.boss); boss != nil {
		for _, skill := range boss.kind.Skills {
			for _, reach := range [...]plane.Length{skill.Within, skill.Beyond} {
				if reach > 0 && skill.Trigger == content.TriggerReady {
					zones = append(zones, plane.Shape{Origin: boss.box, Reach: reach})
				}
			}
		}
	}
	return zones
}
