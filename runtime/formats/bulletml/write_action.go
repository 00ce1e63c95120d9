package bulletml

import (
	"math"

	"playbench/runtime/content"
)

// longestRange is the furthest that a shot can be told to fly.
const longestRange = 5000 * content.One

// blank is an action of no kind yet.
func (w *writer) blank() content.Action {
	w.actions++
	action := w.newAction
	action.Projectile = nil
	return action
}

func (w *writer) group(actions []content.Action) content.Action {
	action := w.blank()
	action.Group = &content.Group{Actions: actions}
	return action
}

// action writes a command that takes no time.
func (w *writer) action(c command) content.Action {
	action, over := w.blank(), seconds(c.over)
	if c.from != "" {
		action.Aim = &content.Heading{From: c.from, Angle: scalable(c.angle, 1)}
	}
	switch c.verb {
	case fire:
		action.Projectile = w.projectile(c)
	case steer:
		action.Steer = &content.Steer{Over: over}
	case curve:
		action.Curve = &content.Curve{Rate: scalable(c.angle, float64(content.Second)), Duration: over}
	case changeSpeed:
		action.SpeedChange = &content.SpeedChange{Speed: steps(c.speed), Adds: c.adds, Over: over}
	case drift:
		action.Drift = &content.Drift{X: steps(c.x), Y: steps(c.y), Adds: c.adds, Over: over}
	case vanish:
		action.Vanish = &content.Vanish{}
	case wait, play: // layOut sees to these.
	}
	return action
}

// projectile pierces, so that a shot which hits the hero still fires those that it carries.
func (w *writer) projectile(c command) *content.Projectile {
	p := *w.newAction.Projectile
	p.Count, p.Spread = content.Fixed(content.Whole(c.count)), scalable(exactly(c.spread), 1)
	p.Speed, p.SpeedBase, p.Range = steps(c.speed), c.base, content.Fixed(longestRange)
	p.Piercing, p.FromCentre, p.AtWall = true, true, content.WallPasses
	if c.body != nil {
		p.Actions = w.played(c.body)
	}
	return &p
}

// scalable is a number in a unit of which there are so many to one of its own.
func scalable(n number, perOne float64) content.Scalable {
	decimal := func(value float64) content.Decimal {
		return content.Decimal(math.Round(value * perOne * float64(content.One)))
	}
	return content.Scalable{Value: decimal(n.low), Above: decimal(n.high) - decimal(n.low)}
}

func seconds(ticks number) content.Scalable { return scalable(ticks, 1/float64(content.Second)) }

func steps(speed number) content.Scalable { return scalable(speed, float64(content.Second)/SpeedUnit) }
