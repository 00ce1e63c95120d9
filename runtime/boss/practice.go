package boss

import (
	"slices"

	"playbench/runtime/content"
)

// soloRest is the least time between two casts of a skill that is looped.
const soloRest = content.Second

// practise bends a kind's skills as the aids ask.
func (c *compiler) practise() {
	k, aids := c.kind, c.rules.aids
	if aids.Endless && k.Unit == "" {
		k.Lifetime = 0
	}
	if aids.Solo == "" && len(aids.Muted) == 0 {
		return
	}
	if aids.Once {
		c.attackOnce()
		return
	}
	ofBoss := k.Unit == "" && k.Phase != "" || k.Unit != "" && c.rules.isPart(k.Unit)
	silenced := aids.Solo != "" && k.kindKey != kindKey{} && (ofBoss || k.Path.Contains(aids.Solo))
	if silenced {
		k.Basic, k.Sequence, k.Stride = nil, nil, 0
	}
	for i := range k.Skills {
		skill := &k.Skills[i]
		if silenced && skill.Path == aids.Solo {
			skill.each((*skillRule).loop)
		} else if silenced || slices.Contains(aids.Muted, skill.Path) {
			skill.each(func(variant *skillRule) { variant.Usable = false })
		}
	}
}

// attackOnce leaves an enemy only the Solo attack, to use as soon as the hero is in its range. It walks as it always does.
func (c *compiler) attackOnce() {
	const forGood = -longAgo / 2
	k, solo := c.kind, c.rules.aids.Solo
	if k.kindKey == (kindKey{}) {
		return
	}
	k.Sequence, k.Turns = nil, nil
	if k.Basic != nil && k.Basic.Path == solo {
		k.Basic.Interval = forGood
	} else {
		k.Basic = nil
	}
	for i := range k.Skills {
		k.Skills[i].each(func(s *skillRule) {
			within, beyond := s.Within, s.Beyond
			if s.Trigger != content.TriggerReady {
				within, beyond = 0, 0
			}
			s.always(content.TriggerReady)
			s.Usable, s.Cooldown, s.Within, s.Beyond = s.Path == solo, forGood, within, beyond
			if s.Usable && within > 0 {
				k.Approach = min(k.Approach, within)
			}
		})
	}
}

// loop has a skill cast again and again, whatever its conditions.
func (s *skillRule) loop() {
	var active content.Ticks
	for _, action := range s.Actions {
		active = max(active, action.End())
	}
	s.always(content.TriggerReady)
	s.Cooldown = s.WindUp + active + s.Recovery + soloRest
}

// always has a skill wait for nothing but a trigger.
func (s *skillRule) always(trigger content.Trigger) {
	s.Trigger, s.Usable, s.HealthBelow = trigger, true, hundred
	s.First, s.Quiet, s.Within, s.Beyond = 0, 0, 0, 0
}
