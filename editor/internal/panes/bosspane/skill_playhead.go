package bosspane

import (
	"slices"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/widgets/timeline"
)

// SetStatus moves the playhead along the skill in view while that is being cast, or along the steps under way.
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
	e.timeline.SetLanePlayheads(e.stepsPlaying(status))
}

// stepsPlaying is how far each step in view has come.
func (e *skillEditor) stepsPlaying(status *bossmode.Status) (times []timeline.LaneTime) {
	if status == nil {
		return nil
	}
	for _, playhead := range status.Playheads {
		if i := slices.IndexFunc(e.shown.parts, func(p part) bool { return p.path == playhead.Skill }); i >= 0 {
			lane := e.shown.parts[i].lane
			times = append(times, timeline.LaneTime{Lane: i, Time: min(lane.From+playhead.Elapsed.Seconds().Float(), lane.To)})
		}
	}
	return times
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
