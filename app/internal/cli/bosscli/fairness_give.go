package bosscli

import (
	"context"
	"runtime"

	"playbench/app/internal/cli"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

type givenJSON struct {
	Median   content.Decimal    `json:"median"`
	Settings []fairness.Setting `json:"settings"`
	Applied  bool               `json:"applied"`
}

func (r *fairnessRun) giveTime(ctx context.Context) error {
	attacks, err := r.attacks()
	if err != nil {
		return err
	}
	if len(attacks) != 1 {
		return cli.Usage("fairness.usage.one-attack")
	}
	time := content.TicksOf(*r.give.value)
	target := fairness.Target{Attack: attacks[0], Places: r.places, Time: time, By: fairness.Means(r.by)}
	tuning, err := fairness.Give(ctx, r.fight, target, runtime.GOMAXPROCS(0))
	if err != nil {
		return locale.At(r.file, err)
	}
	if r.apply {
		err = disk.EditProject(ctx, r.file, func(change *content.Change) error {
			tuning.Apply(change)
			return nil
		})
	}
	if err != nil {
		return err
	}
	if r.asJSON {
		return cli.PrintJSON(r.Env, givenJSON{tuning.Time.Seconds(), tuning.Settings, r.apply})
	}
	var rows [][]string
	for _, s := range tuning.Settings {
		was, _ := r.fight.Project.At(s.Path)
		rows = append(rows, []string{string(s.Path), was.Number().String() + " → " + s.Value.String()})
	}
	if err := r.PrintRows(rows); err != nil {
		return err
	}
	outcome := locale.ID("fairness.give.not-applied")
	if r.apply {
		outcome = "fairness.give.applied"
	}
	return r.Say(outcome, locale.String("Seconds", fairness.Seconds(tuning.Time)))
}
