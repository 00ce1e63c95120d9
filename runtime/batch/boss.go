package batch

import (
	"context"
	"math"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
)

// BossReport sums up runs of the boss mode.
type BossReport struct {
	Runs    int     `json:"runs"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"winRate"`
	// Unfinished counts the runs that were still going at the fight's limit.
	Unfinished int   `json:"unfinished"`
	Ticks      int64 `json:"ticks"`
	// MedianFightSeconds is over the runs that were won, and nil if none was.
	MedianFightSeconds *float64 `json:"medianFightSeconds"`
	// Deaths counts the losses in each phase, and EarlyDeaths those before the boss appeared.
	Deaths      map[content.ID[content.Phase]]int `json:"deaths"`
	EarlyDeaths int                               `json:"earlyDeaths"`

	Notices boss.Notices `json:"-"`
}

type bossRun struct {
	boss.Summary
	phase   content.ID[content.Phase]
	notices boss.Notices
}

// Boss has a bot play a fight many times.
func Boss(ctx context.Context, o Options, fight *boss.Fight, setup boss.Setup, player bot.Player) (BossReport, error) {
	runs, err := Play(ctx, o, func(seed uint64) (bossRun, error) {
		game, err := boss.New(fight, seed, setup)
		if err != nil {
			return bossRun{}, err
		}
		// In slices, so that even a crowded run can be interrupted.
		const slice = 10 * content.Second
		b := bot.New(player, seed)
		for left := fight.Limit(); left > 0 && game.Outcome() == boss.Playing && ctx.Err() == nil; left -= slice {
			b.Play(game, min(left, slice), nil)
		}
		run := bossRun{Summary: game.Summary(), notices: game.Notices()}
		if s := game.Standing(); s.Place >= 0 {
			run.phase = s.Order[s.Place].ID
		}
		return run, nil
	})
	if err != nil {
		return BossReport{}, err
	}
	return sumUp(runs), nil
}

func sumUp(runs []bossRun) BossReport {
	r := BossReport{Runs: len(runs), Deaths: map[content.ID[content.Phase]]int{}}
	var fights []content.Ticks
	for _, run := range runs {
		r.Ticks, r.Notices = r.Ticks+int64(run.Ticks), r.Notices|run.notices
		switch {
		case run.Outcome == boss.Won:
			fights = append(fights, run.FightTicks)
		case run.Outcome == boss.Playing:
			r.Unfinished++
		case run.phase == "":
			r.EarlyDeaths++
		default:
			r.Deaths[run.phase]++
		}
	}
	if r.Wins = len(fights); r.Wins > 0 {
		slices.Sort(fights)
		r.WinRate = float64(r.Wins) / float64(r.Runs)
		r.MedianFightSeconds = new(math.Round(median(fights)/float64(content.Second)*1000) / 1000)
	}
	return r
}
