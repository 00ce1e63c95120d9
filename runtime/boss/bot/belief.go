package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// horizon is how far ahead a bot heeds a threat, and soon how far it plans its place.
	horizon content.Ticks = 48
	soon    content.Ticks = 6
	// margin is the room that it leaves for its own misjudging.
	margin = 5 * plane.P
	// mostTracked is how many bodies, and how many threats, it keeps track of.
	mostTracked = 24
)

// belief is what a bot believes at one decision. Its positions are those of the
// scene, moved on by lag.
type belief struct {
	hero       plane.Box
	hitHalf    plane.Vec
	misjudged  plane.Vec
	stride     plane.Length
	slowStride plane.Length // 0 if it cannot focus
	reach      plane.Length // of its attack
	dashReach  plane.Length
	dashTime   content.Ticks
	dashStep   plane.Vec

	lag      content.Ticks // how much of its lateness it allows for
	escape   content.Ticks // the time that it has to get clear of the boss's next blow
	safeFor  content.Ticks // what is left of its moment of safety
	sidestep bool

	target    plane.Box
	hasTarget bool
	goal      plane.Box
	goalGap   plane.Length
	bodies    []keepOff
	threats   []threat
	zones     []zone
}

// keepOff is an enemy and the gap to keep from it.
type keepOff struct {
	box  plane.Box
	gap  plane.Length
	boss bool
}

// begin forgets the last decision. A player knows their own hero's pace.
func (m *belief) begin(scene *boss.Scene, fight *boss.Fight, late content.Ticks) {
	hero := fight.Project.BossHero
	*m = belief{
		hero: scene.Hero.Box, hitHalf: scene.HitBox.Half, reach: reachOf(hero, scene), dashStep: m.dashStep,
		stride:    scene.Stride,
		dashReach: scene.Dash.Reach, dashTime: max(1, content.TicksOf(hero.DashTime)),
		bodies: m.bodies[:0], threats: m.threats[:0], zones: m.zones[:0],
	}
	if hero.Focus != nil {
		m.slowStride = m.stride * plane.Length(hero.Focus.Speed) / plane.Length(100*content.One)
	}
	if scene.Hero.Safe && fight.Boss.Safety != nil {
		m.safeFor = max(0, content.TicksOf(fight.Boss.Safety.Time)-scene.Hero.SinceHit-late)
	}
}

// reachOf is how near a hero goes to attack. One whose punch does nothing stays well within the range of its shots.
func reachOf(hero *content.BossHero, scene *boss.Scene) plane.Length {
	reach := scene.Punch.Reach
	for _, skill := range hero.Skills {
		if hero.PunchDamage == 0 && skill.Upgrade == "" {
			reach = max(reach, plane.Length(skill.Within.Whole(content.Unscaled))*plane.P/2)
		}
	}
	return reach
}

// readScene picks a target and a goal, and lists what is near enough to matter.
func (m *belief) readScene(scene *boss.Scene, seen *watcher) {
	var best plane.Length
	var bossSerial boss.Serial
	for i := range scene.Bodies {
		body := &scene.Bodies[i]
		if body.Friendly || body.Age < -horizon {
			continue
		}
		box := body.Box.Moved(body.Moved.Times(int64(m.lag)))
		gap, keep := m.hero.Gap(box), body.Reach+margin
		if body.Boss {
			bossSerial = body.Serial
			keep -= m.stride * plane.Length(max(m.escape, 0))
		}
		if body.Staggered {
			keep = 0
		}
		if rank := gap - detourFor(body); !body.Shielded && !body.Closed && (!m.hasTarget || rank < best) {
			m.target, m.hasTarget, best = box, true, rank
		}
		if gap < keep+30*plane.P && len(m.bodies) < mostTracked {
			m.bodies = append(m.bodies, keepOff{box.Moved(body.Moved.Times(int64(soon))), keep, body.Boss})
		}
	}
	m.goal, m.goalGap = m.target, max(0, m.reach-margin)
	m.seekExperience(scene)
	m.seekHealing(scene)
	m.listThreats(scene, seen, bossSerial)
}

// detourFor is how much further a bot goes to attack a body than to attack a minion.
func detourFor(body *boss.Body) plane.Length {
	switch {
	case body.Role == content.PartWeak:
		return 200 * plane.P
	case body.Boss, body.Role == content.PartShield:
		return 60 * plane.P
	default:
		return 0
	}
}

// seekExperience makes the nearest experience the goal, if that is nearer than the target.
func (m *belief) seekExperience(scene *boss.Scene) {
	for _, p := range scene.Pickups {
		box := plane.Box{Centre: p.At}
		if p.Experience > 0 && (m.goal == plane.Box{} || m.hero.Gap(box) < m.hero.Gap(m.goal)) {
			m.goal, m.goalGap = box, 0
		}
	}
}

// seekHealing makes a pickup the goal; the worse the hero's wounds, the further it will go.
func (m *belief) seekHealing(scene *boss.Scene) {
	hurt := plane.Length((scene.Hero.MaxHealth - scene.Hero.Health) * 100 / scene.Hero.MaxHealth)
	if hurt < 4 {
		return
	}
	reach := (60 + 5*hurt) * plane.P
	for _, p := range scene.Pickups {
		if box := (plane.Box{Centre: p.At}); p.Experience == 0 && m.hero.Within(box, reach) {
			m.goal, m.goalGap, reach = box, 0, m.hero.Gap(box)
		}
	}
}
