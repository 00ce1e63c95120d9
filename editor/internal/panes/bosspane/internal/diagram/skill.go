package diagram

import (
	"cmp"
	"image"
	"image/color"
	"math/cmplx"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

const (
	// usualGap is how far away the target stands if nothing limits it.
	usualGap = 110
	// mostShapes keeps a skill of thousands of shots quick to draw.
	mostShapes = 1200
	// mostPaths is how many shots may have their paths drawn before those hide the pattern.
	mostPaths = 16
)

func conditionColor() color.NRGBA { return color.NRGBA{0xc9, 0xcd, 0xd8, 0xff} }
func healColor() color.NRGBA      { return color.NRGBA{0x6c, 0xe0, 0x8a, 0xff} }

// Stage is who casts at whom.
type Stage struct {
	project        *content.Project
	speedUnit      content.Decimal
	caster, target actor
}

type actor struct {
	sprite content.SpriteID
	color  color.NRGBA
	box
}

// NewStage sets a phase or a unit against the hero, or the hero against a boss.
// The boss gives phases their size and speeds their unit.
func NewStage(p *content.Project, boss *content.Boss, owner content.Path) Stage {
	hero := actor{"student", color.NRGBA{0x6c, 0xb8, 0xff, 0xff}, boxOf(0, 15, 30)}
	if h := p.BossHero; h != nil {
		hero.sprite, hero.box = h.Sprite, boxOf(0, h.Width.Float(), h.Height.Float())
	}
	enemy := actor{"professor", conditionColor(), boxOf(0, boss.Width.Float(), boss.Height.Float())}
	if phase, ok := content.Get[content.Phase](p, owner); ok {
		enemy.sprite = phase.Sprite
		enemy.color, _ = phase.Color.NRGBA()
	} else if unit, ok := content.Get[content.Unit](p, owner); ok {
		enemy = actorOf(&unit)
	} else {
		if len(boss.Phases) > 0 {
			enemy.sprite = boss.Phases[0].Sprite
		}
		hero, enemy = enemy, hero
	}
	return Stage{project: p, speedUnit: boss.SpeedUnit, caster: enemy, target: hero}
}

func actorOf(unit *content.Unit) actor {
	c, _ := unit.Color.NRGBA()
	return actor{unit.Sprite, c, boxOf(0, number(unit.Width), number(unit.Height))}
}

func number(s content.Scalable) float64 { return s.Value.Float() }

// Color is the colour that an action is drawn in: its own, or else its caster's.
func (s Stage) Color(a *content.Action) color.NRGBA {
	var own content.Color
	switch {
	case a.Projectile != nil:
		own = a.Projectile.Color
	case a.Area != nil:
		own = a.Area.Color
	case a.Beam != nil:
		own = a.Beam.Color
	case a.Cone != nil:
		own = a.Cone.Color
	case a.Touch != nil && a.Touch.Whom != content.WhomFoes:
		return healColor()
	}
	if c, ok := own.NRGBA(); ok {
		return c
	}
	return s.caster.color
}

func (s Stage) sprite(id content.SpriteID) *image.NRGBA { return mapart.Sprite(s.project, id).Frame(0) }

// set stands the target a gap to the caster's right.
func (s *Stage) set(gap float64) *Figure {
	s.target.centre = complex(real(s.caster.half)+gap+real(s.target.half), 0)
	f := &Figure{}
	f.body(s.sprite(s.caster.sprite), s.caster.box, conditionColor())
	f.body(s.sprite(s.target.sprite), s.target.box, conditionColor())
	return f
}

// Reach draws a basic attack or a punch, with the target at the limit of its range.
func (s Stage) Reach(reach content.Scalable) *Figure {
	f := s.set(number(reach))
	f.region(s.caster.around(number(reach)), s.caster.color)
	f.notes = append(f.notes, note{s.caster.edge(-1i) - scaled(1i, number(reach)), reach})
	return f
}

// Skill draws a skill's conditions on distance and all its actions. One action
// stands out from the rest and is measured, unless it is -1.
func (s Stage) Skill(skill *content.Skill, chosen int) *Figure {
	var within, beyond content.Scalable
	if skill.Trigger == content.TriggerReady {
		within, beyond = skill.Within, skill.Beyond
	}
	f := s.set(cmp.Or(number(within), max(usualGap, number(beyond)+20)))
	for _, limit := range [...]content.Scalable{within, beyond} {
		if limit.Value > 0 {
			f.dashes(s.caster.around(number(limit)), conditionColor())
			f.notes = append(f.notes, note{s.caster.edge(1i) + scaled(1i, number(limit)), limit})
		}
	}
	for i := range skill.Actions[:min(len(skill.Actions), content.MaxActions)] {
		r := release{Stage: s, Figure: f, action: &skill.Actions[i], color: s.Color(&skill.Actions[i])}
		noted := len(f.notes)
		faint := chosen >= 0 && i != chosen
		if faint {
			r.color = fade(r.color, 0.35)
		}
		r.drawRepeats(s.aim(skill, r.action))
		if faint {
			f.notes = f.notes[:noted]
		}
	}
	return f
}

// aim is the point that an action's first release goes for.
func (s Stage) aim(skill *content.Skill, action *content.Action) point {
	switch skill.Aim {
	case content.AimAngle:
		return scaled(heading(number(skill.Angle)), real(s.target.centre))
	case content.AimOffset:
		halves := s.target.half
		if action.Summon != nil {
			if unit := s.project.Units.Find(action.Summon.Unit); unit != nil {
				halves += actorOf(unit).half
			}
		}
		past := func(half, gap float64) float64 { return gap + half*float64(cmp.Compare(gap, 0)) }
		return s.target.centre + complex(past(real(halves), number(skill.OffsetX)), past(imag(halves), number(skill.OffsetY)))
	default:
		return s.target.centre
	}
}

// release is one repeat of an action, being drawn.
type release struct {
	Stage
	*Figure
	action  *content.Action
	color   color.NRGBA
	timing  content.Timing
	repeat  int
	at, way point
}

func (r release) drawRepeats(aim point) {
	r.timing = r.action.Timing(content.Unscaled, r.speedUnit)
	repeats := r.timing.Repeats
	if r.action.Turn.Value == 0 && r.action.Projectile == nil {
		repeats = 1 // The rest would lie on top of it.
	}
	for r.repeat = 0; r.repeat < repeats && len(r.shapes) < mostShapes; r.repeat++ {
		r.at = aim * heading(number(r.action.Turn)*float64(r.repeat))
		r.way = cmplx.Rect(1, cmplx.Phase(r.at))
		r.draw()
	}
}

func (r release) measure(at point, length content.Scalable) {
	if r.repeat == 0 {
		r.notes = append(r.notes, note{at, length})
	}
}

func (r release) draw() {
	a, edge := r.action, r.caster.edge(r.way)
	switch {
	case a.Projectile != nil:
		r.drawShots(a.Projectile)
	case a.Area != nil:
		r.drawArea(a.Area)
	case a.Beam != nil:
		r.region(strip(edge, r.way, number(a.Beam.Length), number(a.Beam.Width)), r.color)
		r.measure(edge+scaled(r.way, number(a.Beam.Length)), a.Beam.Length)
	case a.Cone != nil:
		opening, reach := number(a.Cone.Opening), number(a.Cone.Range)
		fan := circle(0, reach)
		if opening < 360 {
			fan = append(arc(edge, reach, cmplx.Phase(r.way)/cmplx.Phase(heading(1))-opening/2, opening), edge)
		}
		r.region(append(fan, fan[0]), r.color)
		r.measure(fan[0], a.Cone.Range)
	case a.Touch != nil:
		r.drawTouch(a.Touch)
	case a.Charge != nil:
		run := a.Charge.Duration
		run.Value = run.Value * a.Charge.Speed.Value / content.One * r.speedUnit / content.One
		r.region(strip(0, r.way, number(run), 2*number(a.Charge.Radius)), r.color)
		r.drawMove(run)
	case a.Dash != nil:
		r.drawMove(a.Dash.Distance)
	case a.Summon != nil:
		r.drawSummons(a.Summon)
	case a.Vanish != nil:
		r.dashes(r.caster.around(5), r.color)
	case a.SelfDestruct != nil:
		r.drawAround(a.SelfDestruct.Radius)
	}
}

// drawShots shows the shots as they stand just after the last is thrown, which is when a pattern shows best.
func (r release) drawShots(p *content.Projectile) {
	count, spread, reach := max(p.Count.Whole(content.Unscaled), 1), number(p.Spread), number(p.Range)
	between := number(p.Speed) * r.speedUnit.Float() * r.timing.Every.Seconds().Float()
	train := between * float64(r.timing.Repeats-1)
	flown := max(reach*0.1, (reach-train)*0.4) + between*float64(r.timing.Repeats-1-r.repeat)
	for n := range count {
		way := r.way
		if spread >= 360 {
			way *= heading(360 * float64(n) / float64(count))
		} else if count > 1 {
			way *= heading(spread*float64(n)/float64(count-1) - spread/2)
		}
		from := r.caster.edge(way)
		to := from + scaled(way, reach)
		if r.repeat == 0 && count <= mostPaths || count*r.timing.Repeats <= mostPaths {
			r.add(shape{points: []point{from, to}, stroke: fade(r.color, 0.45)})
		}
		if r.include(to); n == 0 {
			r.measure(to, p.Range)
		}
		if flown <= reach {
			shot := boxOf(from+scaled(way, flown), number(p.Width), number(p.Height))
			r.add(shape{points: circle(shot.centre, max(real(shot.half), imag(shot.half))), fill: r.color, stroke: r.color})
		}
	}
}

func (r release) drawArea(a *content.Area) {
	if reach := number(a.Reach); reach > 0 && cmplx.Abs(r.at) > reach {
		r.at = scaled(r.way, reach)
	}
	r.region(circle(r.at, number(a.Radius)), r.color)
	r.measure(r.at+scaled(1i, number(a.Radius)), a.Radius)
	if a.Flight.Value > 0 {
		var flight []point
		for t := 0.0; t <= 1; t += 1.0 / 16 {
			flight = append(flight, scaled(r.at, t)-scaled(1i, cmplx.Abs(r.at)*t*(1-t)*1.4))
		}
		r.dashes(flight, r.color)
	}
}

func (r release) drawAround(reach content.Scalable) {
	r.region(r.caster.around(number(reach)), r.color)
	r.measure(r.caster.edge(-1i)-scaled(1i, number(reach)), reach)
}

func (r release) drawTouch(t *content.Touch) {
	switch {
	case t.Whom == content.WhomSelf || t.Whom == content.WhomLeader:
		above := r.caster.edge(-1i) - 16i
		r.add(shape{points: strip(above-10, 1, 20, 7), fill: r.color})
		r.add(shape{points: strip(above-10i, 1i, 20, 7), fill: r.color})
	case t.Range.Value > 0:
		r.drawAround(t.Range)
	default:
		r.dashes([]point{r.caster.edge(1), r.target.edge(-1)}, r.color)
	}
	from := r.target.edge(1i) + 6i
	for i, shove := range [...]*content.Shove{t.Hit.Pull, t.Hit.Push} {
		if shove != nil {
			to := from + complex(number(shove.Distance)*float64(2*i-1), 0)
			r.arrow(from, to, r.color)
			r.measure((from+to)/2+10i, shove.Distance)
		}
	}
}

func (r release) drawMove(distance content.Scalable) {
	end := box{scaled(r.way, number(distance)), r.caster.half}
	r.arrow(0, end.centre, r.color)
	r.dashes(end.around(0), r.color)
	r.measure(end.edge(-1i)-10i, distance)
}

func (r release) drawSummons(s *content.Summon) {
	unit := r.project.Units.Find(s.Unit)
	if unit == nil {
		return
	}
	summon, count := actorOf(unit), s.Count.Whole(content.Unscaled)
	about := box{0, r.caster.half + summon.half}
	if s.AtAim {
		about = box{r.at, summon.half * 3}
	}
	for n := range count {
		if summon.centre = about.edge(r.way * heading(360*float64(n)/float64(count))); s.AtAim && count == 1 {
			summon.centre = r.at
		}
		r.body(r.sprite(summon.sprite), summon.box, r.color)
	}
}
