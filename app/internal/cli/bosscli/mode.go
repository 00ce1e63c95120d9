// Package bosscli is the boss fight's part of the command line.
package bosscli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"playbench/app/internal/cli"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Mode adds the flags of a boss fight.
func Mode() cli.Mode {
	return cli.Mode{
		Mode: bossmode.Mode(), SetupFlags: setupFlags, RunFlags: runFlags,
		StartFlags: []string{"boss", "phase", "build", "distance"},
		Commands:   func(e *cli.Env) []*cobra.Command { return []*cobra.Command{fairnessCommand(e)} },
	}
}

func setupFlags(e *cli.Env, flags *pflag.FlagSet) cli.ReadSetup {
	var setup bossmode.Setup
	aids := &setup.Controls.Aids
	killRatio, distance := decimalFlag{most: content.One}, decimalFlag{most: bossmode.MaxDistance}
	reaction := decimalFlag{most: bot.MaxReaction.Seconds()}
	flags.StringVar((*string)(&setup.Boss), "boss", "", e.Tr.T("boss.command.boss"))
	flags.StringVar((*string)(&setup.Phase), "phase", "", e.Tr.T("boss.command.phase"))
	flags.StringVar((*string)(&setup.Build), "build", "", e.Tr.T("boss.command.build"))
	flags.Var(&killRatio, "kill-ratio", e.Tr.T("boss.command.kill-ratio"))
	flags.Var(&distance, "distance", e.Tr.T("boss.command.distance"))
	flags.Var(&reaction, "reaction", e.Tr.T("boss.command.reaction"))
	flags.BoolVar(&aids.NoMinions, "no-minions", false, e.Tr.T("boss.command.no-minions"))
	flags.BoolVar(&aids.Invincible, "invincible", false, e.Tr.T("boss.command.invincible"))
	return func(p *content.Project, request *cli.RunRequest) (mode.Own, error) {
		setup.Distance, aids.KillRatio = distance.value, killRatio.value
		if reaction.value != nil {
			request.Bot.Reaction = new(content.TicksOf(*reaction.value))
		}
		return checked(setup, p, request.File)
	}
}

// checked finds all that a set-up names. Without a boss it takes the first that has the phase.
func checked(setup bossmode.Setup, p *content.Project, file string) (bossmode.Setup, error) {
	if setup.Build != "" {
		if _, err := cli.FindEntry[content.Build](p, file, content.BuildsPath, string(setup.Build)); err != nil {
			return setup, err
		}
	}
	if setup.Boss != "" {
		if _, err := cli.FindEntry[content.Boss](p, file, "/bosses", string(setup.Boss)); err != nil {
			return setup, err
		}
	}
	for _, b := range p.Bosses {
		if setup.Boss == "" && b.Phases.Find(setup.Phase) != nil {
			setup.Boss = b.ID
		}
	}
	fight, err := boss.Prepare(p, setup.Boss)
	if err != nil {
		return setup, locale.At(file, err)
	}
	setup.Boss = fight.Boss.ID
	if setup.Phase != "" {
		_, err = cli.FindEntry[content.Phase](p, file, content.BossPath(setup.Boss).Join("phases"), string(setup.Phase))
	}
	return setup, err
}

// decimalFlag is a number from 0 to most. Its value is nil until it is given.
type decimalFlag struct {
	value *content.Decimal
	most  content.Decimal
}

func (d *decimalFlag) Type() string { return "number" }

func (d *decimalFlag) String() string {
	if d.value == nil {
		return ""
	}
	return d.value.String()
}

func (d *decimalFlag) Set(typed string) error {
	n, err := (&content.Field{Max: d.most}).ParseNumber(typed)
	d.value = &n
	return err
}
