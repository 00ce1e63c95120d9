package bosspane

import "playbench/runtime/content"

// offered reports whether an option of a choice can do anything there. Only a skill's triggers depend on where they are.
func offered(choice *content.Node, option string) bool {
	if _, isTrigger := content.As[content.Trigger](choice); !isTrigger {
		return true
	}
	caster := choice.Parent().Parent().Parent()
	isHero, isPhase := caster.Type == content.TypeOf[content.BossHero](), caster.Type == content.TypeOf[content.Phase]()
	switch content.Trigger(option) {
	case content.TriggerAuto:
		return isHero
	case content.TriggerSequence:
		return caster.Child("sequence").Present()
	case content.TriggerMad:
		return caster.Child("mad").Present()
	case content.TriggerPartBreaks:
		return isPhase && caster.Child("parts").Len() > 0
	case content.TriggerReady, content.TriggerHits, content.TriggerSpawn, content.TriggerDeath, content.TriggerSummonDies:
	}
	return true
}
