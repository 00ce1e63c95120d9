package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// traits are how well a bot plays.
type traits struct {
	// every is how often it looks, and so how often it changes its mind. What it sees reaches it late.
	every, late content.Ticks
	// misjudge is the most by which it misjudges distances, afresh each misjudgeFor.
	misjudge plane.Length
	// lapses is the per cent of the time that it looks away, for lapseFor at once.
	lapses int64
	// learns has it allow for its lateness, and learn rhythms and curves.
	learns bool
}

const (
	// The novice and the skilled bot look twenty times a second, and the population's players ten.
	quickLook, humanLook = content.Second / 20, content.Second / 10

	misjudgeFor = content.Second / 2
	lapseFor    = content.Second / 2
)

// The population's traits at the percentiles 0, 25, 50, 75 and 100 of skill. The middle reaction, 0.33 s, is the
// 0.23 s that Woods and others (2015) measured for one key, and the 0.1 s that Woodworth gives for a choice.
// The rest are guesses. The catalogue's lab.population.boss and docs/lab.md tell authors of these figures.
var (
	reactions = quartiles{30, 23, 20, 17, 12}
	misjudges = quartiles{9, 6, 5, 4, 3}
	lapses    = quartiles{10, 5, 3, 1, 0}
)

type quartiles [5]int64

// at is the value at a percentile, times a unit.
func (q *quartiles) at(percentile, unit int64) int64 {
	i := min(percentile/25, 3)
	return (unit*(25*q[i]+(q[i+1]-q[i])*(percentile-25*i)) + 12) / 25
}

// traitsOf draws a player of the population from the seed.
func traitsOf(p mode.Bot, seed uint64) traits {
	if p.Name != mode.Population {
		return traits{every: quickLook, late: Lateness(p), misjudge: 5 * plane.P, learns: p.Name == mode.Skilled}
	}
	// Each trait lies near the player's skill. Folding it back at the ends keeps the percentiles even.
	const scatter = 20
	rank := func(trait int64) int64 {
		drawn := int64(mode.SkillOf(seed)) + boss.ForBot.Draws(seed).With(-1, trait).Below(2*scatter+1) - scatter
		return min(max(drawn, -1-drawn), 199-drawn)
	}
	reaction := content.Ticks(reactions.at(rank(0), 1))
	if p.Reaction != nil {
		reaction = Lateness(p)
	}
	return traits{
		every: humanLook, late: max(0, reaction-humanLook/2), // The wait for the next look is part of a reaction.
		misjudge: plane.Length(misjudges.at(rank(1), int64(plane.P))), lapses: lapses.at(rank(2), 1), learns: true,
	}
}

// Lateness is the reaction time of a bot, or of the middle of the population.
func Lateness(p mode.Bot) content.Ticks {
	switch {
	case p.Reaction != nil:
		return min(max(*p.Reaction, 0), MaxReaction)
	case p.Name == mode.Population:
		return content.Ticks(reactions.at(50, 1))
	case p.Name == mode.Skilled:
		return content.Second / 4
	default:
		return content.Second / 2
	}
}

// looksAway reports whether the bot misses the look that is due.
func (b *Bot) looksAway() bool {
	return b.lapses > 0 && b.draws.With(int64(b.now/lapseFor), 3).Below(100) < b.lapses
}
