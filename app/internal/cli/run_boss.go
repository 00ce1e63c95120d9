package cli

import (
	"bufio"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

type bossEventJSON struct {
	T       content.Decimal             `json:"t"`
	Event   boss.EventKind              `json:"event"`
	Phase   content.ID[content.Phase]   `json:"phase,omitzero"`
	Health  int64                       `json:"health,omitzero"`
	Skill   content.ID[content.Skill]   `json:"skill,omitzero"`
	Unit    content.ID[content.Unit]    `json:"unit,omitzero"`
	Upgrade content.ID[content.Upgrade] `json:"upgrade,omitzero"`
	Target  string                      `json:"target,omitzero"`
	By      string                      `json:"by,omitzero"`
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

func (e *env) bossRunner(command *cobra.Command) runner {
	var shared bossFlags
	seconds := decimalFlag{most: 86_400 * content.One}
	command.Flags().Var(&seconds, "seconds", e.tr.T("boss.command.seconds"))
	events := command.Flags().Bool("events", false, e.tr.T("boss.command.events"))
	r := runner{mode: wire.Boss, flags: append(shared.add(command, e.tr), "seconds", "events"), bots: bossBots()}
	r.play = func(p *content.Project, request runRequest) error {
		fight, setup, err := shared.prepare(p, request.file)
		if err != nil {
			return err
		}
		tape, err := startTape(p, request, wire.Setup{Mode: wire.Boss, Boss: wire.BossSetup{
			Boss: fight.Boss.ID, Phase: setup.Phase, Distance: setup.Distance, Build: setup.Build, Controls: wire.BossControls{Aids: setup.Aids},
		}})
		if err != nil {
			return err
		}
		game := tape.Game().(*replay.Boss).Game
		limit, player := game.Fight().Limit(), bot.New(shared.player(request.bot), request.seed)
		if seconds.value != nil {
			limit = content.TicksOf(*seconds.value)
		}
		play := func(each func()) {
			for game.Outcome() == boss.Playing && limit > 0 && tape.Play(replay.Input{Boss: player.Next(game)}) == nil {
				limit--
				each()
			}
		}
		if *events {
			err = e.printBossEvents(game, play)
		} else {
			play(func() {})
			err = e.printBossState(game, request.asJSON)
		}
		if err == nil {
			err = e.record(tape, request.record)
		}
		e.warnAll(game.Notices().Messages())
		if seconds.value == nil && game.Outcome() == boss.Playing {
			e.warn(locale.M("boss.command.cut-off"))
		}
		return err
	}
	return r
}

func (e *env) printBossEvents(game *boss.Game, play func(each func())) error {
	out := bufio.NewWriter(e.out) // It keeps its first error for Flush.
	buffered := &env{out: out}
	play(func() {
		for _, event := range game.Events() {
			line := bossEventJSON{
				T: event.Tick.Seconds(), Event: event.Kind, Phase: event.Phase, Skill: event.Skill, Unit: event.Unit, Upgrade: event.Upgrade,
				Target: event.Target, By: event.By, Amount: event.Amount, Seconds: event.Time.Seconds(),
			}
			switch event.Kind {
			case boss.EventPunch, boss.EventSwing, boss.EventBlast: // These are only for drawing.
				continue
			case boss.EventPhase:
				line.Health, line.Amount = event.Amount, 0
			default:
			}
			_ = printJSON(buffered, line)
		}
	})
	summary := game.Summary()
	if summary.Outcome != boss.Playing {
		summary.Ticks-- // The run ended in its last tick, not after it.
	}
	_ = printJSON(buffered, bossEventJSON{T: summary.Ticks.Seconds(), Event: "end", Outcome: summary.Outcome})
	return out.Flush()
}

func (e *env) printBossState(game *boss.Game, asJSON bool) error {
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
		if s.Factors[phase.ID] = game.Factor(phase).Percent(); i == standing.Place {
			s.Phase = phase.ID
		}
	}
	if asJSON {
		return printJSON(e, s)
	}
	rows := [][]string{
		{e.tr.T("boss.outcome"), e.tr.T(locale.ID("boss.outcome." + s.Outcome))},
		{e.tr.T("boss.hero-health"), strconv.FormatInt(s.HeroHealth, 10)},
	}
	if s.Phase != "" {
		rows = append(rows, []string{e.tr.T("type.Phase"), fmt.Sprintf("%s %d/%d", s.Phase, standing.Health, standing.MaxHealth)})
	}
	for _, line := range game.Report() {
		rows = append(rows, []string{e.tr.T(line.Label), line.Value})
	}
	return e.printRows(rows)
}
