package bosscli

import (
	"context"
	"runtime"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// placesTried is about how many places of the arena are tried.
const placesTried = 150

type fairnessJSON struct {
	Attacks []attackJSON `json:"attacks"`
}

type attackJSON struct {
	Phase content.ID[content.Phase] `json:"phase"`
	// Skill is "basic" for the basic attack, as in the events of run.
	Skill    content.ID[content.Skill] `json:"skill"`
	OnFoot   timesJSON                 `json:"onFoot"`
	WithDash timesJSON                 `json:"withDash"`
}

type timesJSON struct {
	Worst   *content.Decimal `json:"worst"`
	Median  *content.Decimal `json:"median"`
	Trapped content.Decimal  `json:"trapped"`
}

func fairnessCommand(e *cli.Env) *cobra.Command {
	command := &cobra.Command{Use: "fairness FILE", Short: e.Tr.T("fairness.command"), Args: cobra.ExactArgs(1)}
	var setup bossmode.Setup
	flags, distance := command.Flags(), decimalFlag{most: bossmode.MaxDistance}
	flags.StringVar((*string)(&setup.Boss), "boss", "", e.Tr.T("boss.command.boss"))
	flags.StringVar((*string)(&setup.Phase), "phase", "", e.Tr.T("fairness.command.phase"))
	flags.Var(&distance, "distance", e.Tr.T("fairness.command.distance"))
	asJSON := flags.Bool("json", false, e.Tr.T("fairness.command.json"))
	command.RunE = func(command *cobra.Command, args []string) error {
		project, err := e.OpenToPlay(args[0])
		if err != nil {
			return err
		}
		setup.Distance = distance.value
		setup, err = checked(setup, project, args[0])
		if err != nil {
			return err
		}
		attacks, err := measureAttacks(command.Context(), project, setup)
		if err != nil {
			return err
		}
		if *asJSON {
			return cli.PrintJSON(e, fairnessJSON{attacks})
		}
		return printAttacks(e, attacks)
	}
	return command
}

// measureAttacks leaves out the skills that cannot harm a hero who stands still.
func measureAttacks(ctx context.Context, project *content.Project, setup bossmode.Setup) (all []attackJSON, err error) {
	fight, err := boss.Prepare(project, setup.Boss)
	if err != nil {
		return nil, err
	}
	places := []fairness.Place{{Distance: setup.Distance}}
	if setup.Distance == nil {
		places = fairness.Places(fight, placesTried)
	}
	for _, attack := range fairness.Attacks(fight, setup.Phase) {
		answers, err := fairness.Measure(ctx, fight, attack, places, runtime.GOMAXPROCS(0))
		if err != nil {
			return nil, err
		}
		if attack.Skill == "" {
			attack.Skill = "basic"
		}
		if summary := fairness.Summarise(answers); summary.Threatened > 0 {
			all = append(all, attackJSON{attack.Phase, attack.Skill, inSeconds(summary.OnFoot), inSeconds(summary.WithDash)})
		}
	}
	return all, nil
}

func inSeconds(t fairness.Times) timesJSON {
	seconds := func(ticks *content.Ticks) *content.Decimal {
		if ticks == nil {
			return nil
		}
		return new(ticks.Seconds())
	}
	return timesJSON{seconds(t.Worst), seconds(t.Median), t.Trapped}
}

func printAttacks(e *cli.Env, attacks []attackJSON) error {
	time := func(seconds *content.Decimal) string {
		if seconds == nil {
			return e.Tr.T("fairness.none-found")
		}
		return seconds.String() + " " + e.Tr.T("unit.seconds")
	}
	var rows [][]string
	for _, a := range attacks {
		foot := a.OnFoot
		rows = append(rows, []string{
			string(a.Phase), string(a.Skill), time(foot.Worst), time(foot.Median), (100 * foot.Trapped).String() + "%",
			time(a.WithDash.Worst),
		})
	}
	return e.PrintColumns([]locale.ID{
		"type.Phase", "fairness.attack", "fairness.worst", "fairness.median", "fairness.trapped", "fairness.with-dash",
	}, rows)
}
