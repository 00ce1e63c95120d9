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
