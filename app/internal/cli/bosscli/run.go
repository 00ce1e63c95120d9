package bosscli

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"playbench/app/internal/cli"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

type bossEventJSON struct {
	T       content.Decimal             `json:"t"`
	Event   boss.EventKind              `json:"event"`
	Phase   content.ID[content.Phase]   `json:"phase,omitzero"`
	Health  int64                       `json:"health,omitzero"`
	Skill   content.ID[content.Skill]   `json:"skill,omitzero"`
	Unit    content.ID[content.Unit]    `json:"unit,omitzero"`
	Upgrade content.ID[content.Upgrade] `json:"upgrade,omitzero"`
	Part    content.ID[content.Part]    `json:"part,omitzero"`
	Target  string                      `json:"target,omitzero"`
	By      string                      `json:"by,omitzero"`
	Pattern string                      `json:"pattern,omitzero"`
	Amount  int64                       `json:"amount,omitzero"`
	Seconds content.Decimal             `json:"seconds,omitzero"`
	Outcome boss.Outcome                `json:"outcome,omitzero"`
}

type bossStateJSON struct {
	Outcome      boss.Outcome              `json:"outcome"`
	Seconds      content.Decimal           `json:"seconds"`
	FightSeconds content.Decimal           `json:"fightSeconds"`
	Phase        content.ID[content.Phase] `json:"phase,omitzero"`
	BossHealth   int64                     `json:"bossHealth"`
	HeroHealth   int64                     `json:"heroHealth"`
	PhasesBeaten int                       `json:"phasesBeaten"`
	Level        int                       `json:"level"`
	Kills        int                       `json:"kills"`
	Dealt        int64                     `json:"dealt"`
	Taken        int64                     `json:"taken"`
	// Factors are percentages.
	Factors  map[content.ID[content.Phase]]content.Decimal `json:"factors"`
	Checksum string                                        `json:"checksum"`
}

func runFlags(e *cli.Env, flags *pflag.FlagSet) cli.Runner {
	seconds := decimalFlag{most: 86_400 * content.One}
	flags.Var(&seconds, "seconds", e.Tr.T("boss.command.seconds"))
	events := flags.Bool("events", false, e.Tr.T("boss.command.events"))
	shots := flags.Bool("shots", false, e.Tr.T("boss.command.shots"))
	return cli.Runner{Play: func(tape *replay.Tape, request cli.RunRequest, record func() error) (err error) {
		if *events && *shots {
			return cli.UsageError{Cause: locale.M("boss.command.events-or-shots")}
		}
		game := tape.Game().(bossmode.Game).Game
		request.Bot.Name = cmp.Or(request.Bot.Name, mode.Skilled)
		limit, next := game.Fight().Limit(), tape.Game().Pilot(request.Bot, request.Seed)
		if seconds.value != nil {
			limit = content.TicksOf(*seconds.value)
		}
		play := func(each func()) {
			for ; game.Outcome() == boss.Playing && limit > 0; limit-- {
				in, _ := next() // The limit here may be past the bot's own.
				if tape.Play(in) != nil {
					return
				}
				each()
			}
		}
		switch {
		case *events:
			err = printBossEvents(e, game, play)
		case *shots:
			err = printShots(e, game, play)
		default:
			play(func() {})
			err = printBossState(e, game, request.JSON)
		}
		if err == nil {
			err = record()
		}
		e.WarnAll(game.Notices().Messages())
		if seconds.value == nil && game.Outcome() == boss.Playing {
			e.Warn(locale.M("boss.command.cut-off"))
		}
		return err
	}}
}

func printBossEvents(e *cli.Env, game *boss.Game, play func(each func())) error {
	out := bufio.NewWriter(e.Out) // It keeps its first error for Flush.
	buffered := &cli.Env{Out: out}
	play(func() {
		for _, event := range game.Events() {
			line := bossEventJSON{
				T: event.Tick.Seconds(), Event: event.Kind, Phase: event.Phase, Skill: event.Skill, Unit: event.Unit,
				Upgrade: event.Upgrade, Part: event.Part,
				Target: event.Target, By: event.By, Amount: event.Amount, Seconds: event.Time.Seconds(),
			}
			onlyDrawn := event.Kind == boss.EventPunch || event.Kind == boss.EventSwing || event.Kind == boss.EventBlast
			if onlyDrawn {
				continue
			}
			if event.Kind == boss.EventPhase {
				line.Health, line.Amount = event.Amount, 0
			}
			if content.PatternsPath.Contains(event.Path) {
				line.Pattern = event.Path.Head(2).Last()
			}
			_ = cli.PrintJSON(buffered, line)
		}
	})
	summary := game.Summary()
	if summary.Outcome != boss.Playing {
		summary.Ticks-- // The run ended in its last tick, not after it.
	}
	_ = cli.PrintJSON(buffered, bossEventJSON{T: summary.Ticks.Seconds(), Event: "end", Outcome: summary.Outcome})
	return out.Flush()
}

func printBossState(e *cli.Env, game *boss.Game, asJSON bool) error {
	var scene boss.Scene
	game.Look(&scene)
	summary, standing := game.Summary(), game.Standing()
	s := bossStateJSON{
		Outcome: summary.Outcome, Seconds: summary.Ticks.Seconds(), FightSeconds: summary.FightTicks.Seconds(),
		BossHealth: standing.Health, HeroHealth: scene.Hero.Health, PhasesBeaten: summary.PhasesBeaten,
		Level: game.Progress().Level, Kills: summary.Kills, Dealt: summary.Dealt, Taken: summary.Taken,
		Factors: map[content.ID[content.Phase]]content.Decimal{}, Checksum: fmt.Sprintf("%016x", game.Checksum()),
	}
	for i, phase := range standing.Order {
		s.Factors[phase.ID] = game.Factor(phase).Percent()
		if i == standing.Place {
			s.Phase = phase.ID
		}
	}
	if asJSON {
		return cli.PrintJSON(e, s)
	}
	rows := [][]string{
		{e.Tr.T("boss.outcome"), e.Tr.T(locale.ID("boss.outcome." + s.Outcome))},
		{e.Tr.T("boss.hero-health"), strconv.FormatInt(s.HeroHealth, 10)},
	}
	if s.Phase != "" {
		rows = append(rows, []string{e.Tr.T("type.Phase"), fmt.Sprintf("%s %d/%d", s.Phase, standing.Health, standing.MaxHealth)})
	}
	for _, line := range game.Report() {
		rows = append(rows, []string{e.Tr.T(line.Label), line.Value})
	}
	return e.PrintRows(rows)
}
