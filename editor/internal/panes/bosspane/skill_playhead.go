package bosspane

import (
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
)

// SetStatus moves the playhead along the skill in view while that is being cast.
func (e *skillEditor) SetStatus(status *bossmode.Status) {
	at := -1.0
	if skill := e.shown.skill; skill != nil && status != nil {
		factor := content.Unscaled
		if e.owner == content.PhasePath(status.Boss, status.Phase) {
			factor = status.Factor
		}
		for _, playhead := range status.Playheads {
			if playhead.Skill == e.tab {
				at = e.unweakened(skill, playhead.Elapsed, factor)
			}
		}
	}
	e.timeline.SetPlayhead(at)
}

// unweakened is the time of the timeline, which shows a skill at 100%, that
// matches a moment of a weakened cast.
func (e *skillEditor) unweakened(skill *content.Skill, elapsed content.Ticks, factor content.Factor) (seconds float64) {
	stages := func(f content.Factor) [3]content.Ticks {
		return [...]content.Ticks{skill.WindUp.Ticks(f), e.pace(f).Length(skill.Actions), skill.Recovery.Ticks(f)}
	}
	shown := stages(content.Unscaled)
	for i, lasts := range stages(factor) {
		if elapsed < lasts {
			return seconds + shown[i].Seconds().Float()*float64(elapsed)/float64(lasts)
		}
		seconds, elapsed = seconds+shown[i].Seconds().Float(), elapsed-lasts
	}
	return seconds
}
