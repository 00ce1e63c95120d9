package boss

import (
	"reflect"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// ruleSet is a fight's content as a tick needs it: lengths, ticks and whole
// numbers, already weakened and upgraded. Nothing in it changes once a run uses it.
type ruleSet struct {
	Hero         *actorKind
	Dash         *actionRule
	DashCooldown content.Ticks
	Phases       []*actorKind // as listed
	Waves        []waveRule
	// WaveBeat divides every time at which a wave comes. It is 0 if there are none.
	WaveBeat content.Ticks
	Safety   content.Ticks

	project *content.Project
	boss    *content.Boss
	factor  func(*content.Phase) content.Factor
	ranks   upgradeRanks
	aids    Aids
	centre  plane.Vec // of the arena
	kinds   map[kindKey]*actorKind
}

// waveRule is a content.Wave whose unit exists.
type waveRule struct {
	Kind               *actorKind
	From, Until, Every content.Ticks
	Count              int
}

// newRuleSet compiles a fight. It asks for the factors only until the last call to kind.
func newRuleSet(f *Fight, ranks upgradeRanks, aids Aids, factor func(*content.Phase) content.Factor) *ruleSet {
	r := &ruleSet{
		project: f.Project, boss: f.Boss, ranks: ranks, aids: aids, centre: f.Centre(),
		factor: factor, kinds: map[kindKey]*actorKind{},
	}
	if f.Boss.Safety != nil {
		r.Safety = content.TicksOf(f.Boss.Safety.Time)
	}
	r.Hero = r.kind(kindKey{})
	r.Dash, r.DashCooldown = heroDash(f.Project.BossHero), content.TicksOf(f.Project.BossHero.DashCooldown)
	for _, phase := range f.phases() {
		if kind := r.kind(kindKey{Phase: phase.ID}); phase.ID != "" && !slices.Contains(r.Phases, kind) {
			r.Phases = append(r.Phases, kind)
		}
	}
	for _, w := range f.Boss.Waves {
		key := kindKey{Unit: w.Unit}
		if i := slices.IndexFunc(f.Boss.Phases, func(p *content.Phase) bool { return p.Minion == w.Unit }); i >= 0 {
			key.Phase = f.Boss.Phases[i].ID
		}
		if kind := r.kind(key); w.Unit != "" && kind != nil {
			every := max(1, content.TicksOf(w.Every))
			r.Waves = append(r.Waves, waveRule{kind, content.TicksOf(w.From), content.TicksOf(w.Until), every, w.Count})
			r.WaveBeat = commonDivisor(commonDivisor(r.WaveBeat, every), content.TicksOf(w.From))
		}
	}
	return r
}

func commonDivisor(a, b content.Ticks) content.Ticks {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// kind returns the kind that a key names, or nil if its content is gone. It
// may add to the set, so call it only before the set is shared.
func (r *ruleSet) kind(key kindKey) *actorKind {
	if kind, known := r.kinds[key]; known {
		return kind
	}
	c := r.compiler(key)
	phase, unit := r.boss.Phases.Find(key.Phase), r.project.Units.Find(key.Unit)
	if phase != nil {
		c.factor = r.factor(phase)
	}
	r.kinds[key] = c.kind // Before its skills, which may summon it.
	switch {
	case key == kindKey{}:
		c.hero(r.project.BossHero)
	case key.Mad && (unit != nil && unit.Mad == nil || key.Unit == "" && phase != nil && phase.Mad == nil):
		r.kinds[key] = r.kind(kindKey{Phase: key.Phase, Unit: key.Unit})
	case key.Unit == "" && phase != nil:
		c.phase(phase)
	case unit != nil:
		c.unit(unit)
	default:
		r.kinds[key] = nil
	}
	c.practise()
	return r.kinds[key]
}

// sameAction returns this set's version of an action of another set, or nil.
func (r *ruleSet) sameAction(old *actionRule) *actionRule {
	if old == nil {
		return nil
	}
	kind := r.kind(old.Kind.kindKey)
	if kind == nil {
		return nil
	}
	i := kind.skillIndex(old.Skill)
	if i < 0 {
		return nil
	}
	action := kind.Skills[i].ByPlace[old.place]
	if action == nil || reflect.TypeOf(action.does) != reflect.TypeOf(old.does) {
		return nil
	}
	return action.variants.pick(chance.Hash(old.variant), action)
}

// lengthOf converts a distance in p.
func lengthOf(p content.Decimal) plane.Length {
	return plane.Length(p) * plane.P / plane.Length(content.One)
}
