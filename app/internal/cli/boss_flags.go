package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// bossFlags are the flags of the boss mode that run and simulate share.
type bossFlags struct {
	boss, phase, build            string
	killRatio, distance, reaction decimalFlag
	aids                          boss.Aids
}

// add puts the flags on a command, and returns their names.
func (f *bossFlags) add(command *cobra.Command, tr *locale.Translator) []string {
	f.killRatio.most, f.distance.most, f.reaction.most = content.One, 10_000*content.One, bot.MaxReaction.Seconds()
	flags := command.Flags()
	flags.StringVar(&f.boss, "boss", "", tr.T("boss.command.boss"))
	flags.StringVar(&f.phase, "phase", "", tr.T("boss.command.phase"))
	flags.StringVar(&f.build, "build", "", tr.T("boss.command.build"))
	flags.Var(&f.killRatio, "kill-ratio", tr.T("boss.command.kill-ratio"))
	flags.Var(&f.distance, "distance", tr.T("boss.command.distance"))
	flags.Var(&f.reaction, "reaction", tr.T("boss.command.reaction"))
	flags.BoolVar(&f.aids.NoMinions, "no-minions", false, tr.T("boss.command.no-minions"))
	flags.BoolVar(&f.aids.Invincible, "invincible", false, tr.T("boss.command.invincible"))
	return []string{"boss", "phase", "build", "kill-ratio", "distance", "reaction", "no-minions", "invincible"}
}

func bossBots() []string {
	var names []string
	for _, name := range bot.Names() {
		names = append(names, string(name))
	}
	return names
}

// player is the bot of a name, or the skilled one if none was named.
func (f *bossFlags) player(name string) bot.Player {
	p := bot.Player{Name: cmp.Or(bot.Name(name), bot.Skilled)}
	if seconds := f.reaction.value; seconds != nil {
		p.Reaction = new(content.TicksOf(*seconds))
	}
	return p
}

// prepare readies the chosen boss, or else the first that has the chosen phase.
func (f *bossFlags) prepare(p *content.Project, file string) (*boss.Fight, boss.Setup, error) {
	setup := boss.Setup{Phase: content.ID[content.Phase](f.phase), Distance: f.distance.value, Aids: f.aids}
	setup.Aids.KillRatio, setup.Build = f.killRatio.value, content.ID[content.Build](f.build)
	if f.build != "" {
		if _, err := findEntry[content.Build](p, file, content.BuildsPath, f.build); err != nil {
			return nil, setup, err
		}
	}
	id := content.ID[content.Boss](f.boss)
	if id != "" {
		if _, err := findEntry[content.Boss](p, file, content.Root.Join("bosses"), f.boss); err != nil {
			return nil, setup, err
		}
	}
	for _, b := range p.Bosses {
		if id == "" && b.Phases.Find(setup.Phase) != nil {
			id = b.ID
		}
	}
	fight, err := boss.Prepare(p, id)
	if err != nil {
		return nil, setup, locale.At(file, err)
	}
	if f.phase != "" {
		_, err = findEntry[content.Phase](p, file, content.BossPath(fight.Boss.ID).Join("phases"), f.phase)
	}
	return fight, setup, err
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
