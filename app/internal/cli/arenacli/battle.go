package arenacli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/locale"
)

type battleJSON struct {
	Winner *string     `json:"winner"`
	Turns  int         `json:"turns"`
	Robots []robotJSON `json:"robots"`
}

type robotJSON struct {
	Name string `json:"name"`
	arena.Score
	Total        float64 `json:"total"`
	Disqualified bool    `json:"disqualified"`
	Reason       string  `json:"reason,omitzero"`
}

type turnJSON struct {
	Turn    int           `json:"turn"`
	Robots  []tankJSON    `json:"robots"`
	Bullets []arena.Point `json:"bullets"`
	Round   int           `json:"round"`
}

type tankJSON struct {
	arena.Point
	Heading  float64 `json:"heading"`
	Turret   float64 `json:"turret"`
	Radar    float64 `json:"radar"`
	Velocity float64 `json:"velocity"`
	Health   float64 `json:"hp"`
	Alive    bool    `json:"alive"`
}

func battleCommand(e *cli.Env) *cobra.Command {
	command := &cobra.Command{Use: "battle ROBOT.js...", Short: e.Tr.T("arena.command.battle")}
	flags := addMatchFlags(e, command, 1)
	flags.addWin(e.Tr)
	starts := command.Flags().StringArray("start", nil, e.Tr.T("arena.flag.start"))
	trace := command.Flags().Bool("trace", false, e.Tr.T("arena.flag.trace"))
	record := command.Flags().String("record", "", e.Tr.T("replay.flag.record"))
	command.PreRunE = func(_ *cobra.Command, files []string) error { return cli.CheckRecordPath(*record, files) }
	command.RunE = func(_ *cobra.Command, files []string) error {
		match, err := matchOf(flags.setup(), *starts, files)
		if err != nil {
			return err
		}
		return runContest(e, flags, func(ctx context.Context, options contest.Options) error {
			options.Note = func(note arena.Note) { printNote(e, match.Entrants[note.Seat], note) }
			report, err := contest.Battle(ctx, match, options)
			if err == nil && *record != "" {
				err = recordMatch(ctx, e, report.Match, *record)
			}
			switch {
			case err != nil:
				return err
			case *trace:
				return printTrace(ctx, e, report)
			case flags.asJSON:
				return cli.PrintJSON(e, battleJSONOf(e, report))
			default:
				return printScores(e, report)
			}
		})
	}
	return command
}

func matchOf(setup arena.Setup, starts, files []string) (arena.Match, error) {
	if len(starts) > 0 && len(starts) != len(files) {
		return arena.Match{}, cli.Usage("arena.flag.start-count", locale.Int("Got", len(starts)), locale.Int("Want", len(files)))
	}
	for _, given := range starts {
		start, ok := parseStart(given)
		if !ok {
			return arena.Match{}, cli.Usage("arena.flag.bad-start", locale.String("Got", given))
		}
		setup.Starts = append(setup.Starts, &start)
	}
	if err := setup.Check(len(files)); err != nil {
		return arena.Match{}, cli.UsageError{Cause: err}
	}
	entrants, err := robotfile.Entrants(files)
	return arena.Match{Setup: setup, Entrants: entrants}, err
}

func parseStart(given string) (start arena.Start, ok bool) {
	parts := strings.Split(given, ",")
	if len(parts) != 3 {
		return start, false
	}
	for i, into := range []*float64{&start.X, &start.Y, &start.Heading} {
		var err error
		*into, err = strconv.ParseFloat(strings.TrimSpace(parts[i]), 64)
		if err != nil {
			return start, false
		}
	}
	return start, true
}

func printNote(e *cli.Env, robot arena.Entrant, note arena.Note) {
	name, cause := locale.String("Robot", robot.Name), locale.Nested("Cause", note.In(robot.File))
	if note.Disqualifies() {
		e.Warn(locale.M("arena.line.disqualified", name, cause))
		return
	}
	round, turn := locale.Int("Round", note.Round+1), locale.Int("Turn", note.Turn)
	_, _ = fmt.Fprintln(e.ErrOut, e.Tr.T("arena.line.note", name, round, turn, cause))
}

// printTrace plays a match a second time, so that the turns of an attempt that
// ended in a disqualification are never printed.
func printTrace(ctx context.Context, e *cli.Env, report contest.Report) error {
	return contest.Replay(ctx, report, func(round int, frame arena.Frame) error {
		if frame.Turn == 0 {
			return nil
		}
		line := turnJSON{Turn: frame.Turn, Round: round + 1}
		for _, t := range frame.Tanks {
			line.Robots = append(line.Robots, tankJSON{t.Point, t.Heading, t.Turret, t.Radar, t.Velocity, t.Health, t.Alive})
		}
		for _, bullet := range frame.Bullets {
			line.Bullets = append(line.Bullets, bullet.Point)
		}
		return cli.PrintJSON(e, line)
	})
}

func battleJSONOf(e *cli.Env, report contest.Report) battleJSON {
	result := battleJSON{Turns: report.Result.Turns}
	for seat, robot := range report.Match.Entrants {
		score := report.Result.Scores[seat]
		reason := report.Troubles[seat].Explain(robot.File, e.Tr)
		result.Robots = append(result.Robots, robotJSON{robot.Name, score, score.Total(), robot.Fault != nil, reason})
		if seat == report.Result.Winner {
			result.Winner = &robot.Name
		}
	}
	return result
}

func printScores(e *cli.Env, report contest.Report) error {
	var rows [][]string
	for seat, robot := range report.Match.Entrants {
		s := report.Result.Scores[seat]
		row := []string{robot.Name, strconv.Itoa(s.RoundsWon)}
		all := []float64{s.Total(), s.Survival, s.SurvivalBonus, s.BulletDamage, s.BulletBonus, s.RamDamage, s.RamBonus}
		for _, points := range all {
			row = append(row, contest.Points(points))
		}
		if robot.Fault != nil {
			row = []string{robot.Name, e.Tr.T(contest.Disqualified.Label())}
		}
		rows = append(rows, row)
	}
	if err := e.PrintColumns([]locale.ID{
		"arena.column.robot", "arena.column.rounds-won", "arena.column.total", "arena.column.survival", "arena.column.bonus",
		"arena.column.bullets", "arena.column.bonus", "arena.column.ramming", "arena.column.bonus",
	}, rows); err != nil {
		return err
	}
	if winner := report.Result.Winner; winner != arena.Nobody {
		return e.Say("arena.result.winner", locale.String("Robot", report.Match.Entrants[winner].Name))
	}
	return e.Say("arena.result.tie")
}

// recordMatch plays a match again to save it as a replay.
func recordMatch(ctx context.Context, e *cli.Env, match arena.Match, path string) error {
	recording, err := arenamode.Record(ctx, match)
	if err != nil {
		return err
	}
	return e.Record(recording, path)
}
