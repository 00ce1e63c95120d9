package bosscli

import (
	"context"
	"slices"

	"playbench/app/internal/cli"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

type phasesJSON struct {
	Phases []phaseJSON `json:"phases"`
}

type phaseJSON struct {
	Phase     content.ID[content.Phase] `json:"phase"`
	Moments   []momentJSON              `json:"moments"`
	SafeSpots [][2]float64              `json:"safeSpots"`
}

type momentJSON struct {
	At       content.Decimal `json:"at"`
	Attack   content.Path    `json:"attack"`
	Tightest bool            `json:"tightest"`
	summaryJSON
}

func (r *fairnessRun) measurePhases(ctx context.Context) error {
	var out phasesJSON
	for _, phase := range fairness.Phases(r.fight, r.setup.Phase) {
		measured, err := r.measurePhase(ctx, phase)
		if err != nil {
			return err
		}
		out.Phases = append(out.Phases, measured)
	}
	if err := r.recordWorst(); err != nil {
		return err
	}
	if r.asJSON {
		return cli.PrintJSON(r.Env, out)
	}
	return r.printPhases(out.Phases)
}

func (r *fairnessRun) measurePhase(ctx context.Context, phase fairness.Phase) (phaseJSON, error) {
	out := phaseJSON{Phase: phase.ID}
	answers, err := r.measure(ctx, phase)
	if err != nil {
		return out, err
	}
	moments := fairness.Moments(answers, len(r.places))
	tightest := fairness.Tightest(moments)
	for _, m := range moments {
		isTightest := slices.ContainsFunc(tightest, func(t fairness.Moment) bool { return t.Coming == m.Coming })
		out.Moments = append(out.Moments, momentJSON{m.At.Seconds(), m.Attack, isTightest, inSeconds(m.Summary)})
	}
	safe, err := phase.SafeSpots(ctx, r.fight, r.places)
	for _, at := range safe {
		out.SafeSpots = append(out.SafeSpots, [2]float64{at.Pixels().X, at.Pixels().Y})
	}
	return out, err
}

// attackName has the unit's id before that of its attack.
func attackName(attack content.Path) string {
	if attack.Head(1) == "/units" {
		return attack.Head(2).Last() + "/" + attack.Last()
	}
	return attack.Last()
}

func (r *fairnessRun) printPhases(phases []phaseJSON) error {
	var rows [][]string
	for _, phase := range phases {
		for _, m := range phase.Moments {
			if m.Tightest {
				rows = append(rows, r.row(m.summaryJSON, string(phase.Phase), r.time(&m.At), attackName(m.Attack)))
			}
		}
	}
	if err := r.PrintColumns(headings("type.Phase", "fairness.moment", "fairness.attack"), rows); err != nil {
		return err
	}
	for _, phase := range phases {
		if len(phase.SafeSpots) > 0 {
			r.Warn(locale.At(string(phase.Phase), fairness.SafeSpotsMessage(len(phase.SafeSpots), len(r.places))))
		}
	}
	return nil
}
