package content

// longestAction keeps the times of actions within actions in range.
const longestAction = 3600 * Second

// Pace is what the length of an action depends on, besides itself.
type Pace struct {
	factor    Factor
	speedUnit Decimal
	patterns  List[Pattern]
	lengths   map[ID[Pattern]]Ticks
}

// Pace is that of a boss's fight under a factor.
func (p *Project) Pace(boss *Boss, f Factor) *Pace {
	return &Pace{factor: f, speedUnit: boss.SpeedUnit, patterns: p.Patterns}
}

// longest is the most that a time can be.
func (p *Pace) longest(time Scalable) Ticks { return min(time.Top().Ticks(p.factor), longestAction) }

// Length is the time until the last of some actions has ended. A random time counts at its longest.
func (p *Pace) Length(actions []Action) (end Ticks) {
	for i := range actions {
		end = max(end, actions[i].Timing(p).End())
	}
	return end
}

// patternLength counts nothing for a pattern within itself.
func (p *Pace) patternLength(id ID[Pattern]) Ticks {
	pattern := p.patterns.Find(id)
	if _, known := p.lengths[id]; !known && pattern != nil {
		if p.lengths == nil {
			p.lengths = map[ID[Pattern]]Ticks{}
		}
		p.lengths[id] = 0
		p.lengths[id] = min(p.Length(pattern.Actions), longestAction)
	}
	return p.lengths[id]
}

// Timing is where an action lies on its timeline. That of a skill counts from the end of the wind-up.
type Timing struct {
	At      Ticks
	Every   Ticks // 0 releases all the repeats at once
	Repeats int
	Each    Ticks // how long one release occupies the caster
	Own     Ticks // Each, without the time that the caster is told to stand
}

// End is when the last release stops occupying the caster.
func (t Timing) End() Ticks { return t.At + Ticks(t.Repeats-1)*t.Every + t.Each }

// Timing lays the action out.
func (a *Action) Timing(p *Pace) Timing {
	t := Timing{At: p.longest(a.At), Repeats: min(max(a.Repeats.Top().Whole(p.factor), 1), MaxRepeats)}
	if a.Every.Top().Value != 0 {
		t.Every = max(p.longest(a.Every), 1)
	}
	if kind := chosenPart[actionKind](a); kind != nil {
		t.Own = kind.occupies(p)
	}
	t.Each = max(t.Own, p.longest(a.Stand))
	return t
}
