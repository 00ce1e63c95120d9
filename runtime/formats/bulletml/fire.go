package bulletml

import (
	"cmp"
	"math"

	"playbench/runtime/content"
)

// heading is a direction, and velocity a speed, as an action has it. The zero values stand for none.
type (
	heading struct {
		from  content.Bearing
		angle number
	}
	velocity struct {
		base  content.SpeedBase
		speed number
	}
)

// mostAtOnce is how many shots one volley may have.
const mostAtOnce = 360

// fire lets the bullet's direction and speed follow those of the fire, so that a sequence in both adds up.
func (r *runner) fire(e *element, in scope) command {
	bullet, own := r.resolve(e.child("bullet", "bulletRef"), in)
	var aim heading
	var speed velocity
	for _, part := range []struct {
		*element
		scope
	}{{e, in}, {bullet, own}} {
		if direction := part.child("direction"); direction != nil {
			aim = r.heading(direction, part.scope, cmp.Or(aim, r.aim))
		}
		if given := part.child("speed"); given != nil {
			speed = r.velocity(given, part.scope)
		}
	}
	speed = cmp.Or(speed, velocity{content.SpeedAlone, exactly(1)})
	r.aim, r.speed = heading{from: content.FromLastShot}, velocity{base: content.SpeedLastShot}
	r.aimLeft, r.speedLeft = 0, 0
	return command{
		verb: fire, from: cmp.Or(aim.from, content.FromTarget), angle: aim.angle.angle(),
		base: speed.base, speed: speed.speed, count: 1, body: r.bullet(bullet, own),
	}
}

// heading reads a direction. A sequence with nothing before it aims straight at the target.
func (t *translator) heading(e *element, in scope, previous heading) heading {
	angle := t.value(e, in)
	switch {
	case e.kind == "absolute" && t.file.horizontal:
		return heading{content.FromRight, angle.plus(exactly(-180))}
	case e.kind == "absolute":
		return heading{content.FromRight, angle.plus(exactly(-90))}
	case e.kind == "relative":
		return heading{content.FromOwnWay, angle}
	case e.kind != "sequence":
		return heading{content.FromTarget, angle}
	case previous.from == "":
		return heading{from: content.FromTarget}
	default:
		return heading{previous.from, previous.angle.plus(angle)}
	}
}

// velocity reads a speed, which the next sequence adds to. A sequence with nothing before it is 1.
func (r *runner) velocity(e *element, in scope) velocity {
	switch speed := r.value(e, in); {
	case e.kind == "relative":
		r.speed = velocity{content.SpeedOwn, speed}
	case e.kind != "sequence":
		r.speed = velocity{content.SpeedAlone, speed}
	case r.speed.base == "":
		r.speed = velocity{content.SpeedAlone, exactly(1)}
	default:
		r.speed.speed = r.speed.speed.plus(speed)
	}
	r.checkSpeed(e, r.speed.speed)
	return r.speed
}

func (t *translator) checkSpeed(e *element, speed number) {
	if speed.size() > fastest {
		t.fail(e, "bulletml.too-fast", limit(int(math.Floor(fastest))))
	}
}

// bullet returns the script of a bullet, or nil if it has none. That of a bullet which fires its own kind leads to itself.
func (t *translator) bullet(e *element, in scope) *script {
	this := in.use(e)
	if known, ok := t.bullets[this]; ok {
		return known
	}
	var actions []*element
	for _, name := range []string{"action", "actionRef"} { // libbulletml runs the references last.
		for _, child := range e.children {
			if child.name == name {
				actions = append(actions, child)
			}
		}
	}
	s := in.script(e)
	t.bullets[this] = s
	s.commands = (&runner{translator: t, isBullet: true}).run(actions, in)
	t.shorten(e, s)
	t.bullets[this] = nil
	if len(s.commands) > 0 {
		t.bullets[this] = t.share(e, s)
	}
	return t.bullets[this]
}

// gatherVolley makes one fan or ring of a repeat that ends some commands, if all that it does is
// fire one like shot after another, evenly turned. The shot before the repeat joins them if it is alike.
// The game remembers a volley by its aim, so the next sequence has to add the angle from there to the last shot.
func (r *runner) gatherVolley(commands []command) []command {
	end := len(commands) - 1
	if end < 0 || !commands[end].firesEvenly() {
		return commands
	}
	shot, count := commands[end].body.commands[0], commands[end].rounds.low
	volley, turn := shot, shot.angle.low
	if end > 0 && commands[end-1].count == 1 && commands[end-1].body == shot.body && shot.keepsSpeed(commands[end-1]) {
		end--
		volley, count = commands[end], count+1
	}
	const exactEnough = 0.01 // degrees
	span := turn * (count - 1)
	switch {
	case count > mostAtOnce || count == 1 || turn == 0:
		return commands
	case math.Abs(math.Abs(turn*count)-360) < exactEnough:
		volley.spread, r.aim.angle = 360, exactly(span)
	case math.Abs(span) < 360-exactEnough:
		volley.spread, r.aim.angle = math.Abs(span), exactly(span/2)
		volley.angle = volley.angle.plus(exactly(span / 2)).angle()
	default:
		return commands
	}
	volley.count = int(count)
	return append(commands[:end], volley)
}

// firesEvenly reports whether a command repeats one shot, at one speed and by one turn from the last.
func (c command) firesEvenly() bool {
	if c.verb != play || c.rounds.random() || len(c.body.commands) != 1 {
		return false
	}
	shot := c.body.commands[0]
	return shot.from == content.FromLastShot && shot.count == 1 && !shot.angle.random() && shot.keepsSpeed(shot)
}

// keepsSpeed reports whether a shot can take the speed that is given for the one before it.
func (c command) keepsSpeed(before command) bool {
	if c.base == content.SpeedLastShot {
		return c.speed == number{} && !before.speed.random()
	}
	return c.base == before.base && c.speed == before.speed
}
