package arenacli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
)

type tournamentJSON struct {
	Standings []standingJSON `json:"standings"`
	Matches   []battleJSON   `json:"matches"`
}

type standingJSON struct {
	Rank int `json:"rank"`
	robotJSON
	Wins   int `json:"wins"`
	Ties   int `json:"ties"`
	Losses int `json:"losses"`
}

func tournamentCommand(e *cli.Env) *cobra.Command {
	command := &cobra.Command{
		Use: "tournament ROBOT.js...", Short: e.Tr.T("arena.command.tournament"),
		Args: cobra.RangeArgs(2, contest.MaxEntrants),
	}
	flags := addMatchFlags(e, command, 10)
	flags.addWin(e.Tr)
	to := command.Flags().String("to", "", e.Tr.T("arena.flag.to"))
	knockout := command.Flags().Bool("knockout", false, e.Tr.T("arena.flag.knockout"))
	command.RunE = func(_ *cobra.Command, files []string) error {
		setup := flags.setup()
		if err := setup.Check(2); err != nil {
			return cli.UsageError{Cause: err}
		}
		if err := cli.CheckTableFile(*to, exporter.Standings()); err != nil {
			return err
		}
		entrants, err := robotfile.Entrants(files)
		if err != nil {
			return err
		}
		play := contest.RoundRobin
		if *knockout {
			play = contest.Knockout
		}
		return runContest(e, flags, func(ctx context.Context, options contest.Options) error {
			tournament, err := play(ctx, setup, entrants, options)
			if err != nil {
				return err
			}
			if err := printTournament(e, tournament, entrants, flags.asJSON); err != nil {
				return err
			}
			return cli.WriteTableFile(*to, exporter.Standings(), contest.StandingRows(tournament.Standings, entrants, e.Tr))
		})
	}
	return command
}

func printTournament(e *cli.Env, tournament contest.Tournament, entrants []arena.Entrant, asJSON bool) error {
	var result tournamentJSON
	var rows [][]string
	for _, s := range tournament.Standings {
		robot := entrants[s.Entrant]
		reason := s.Trouble.Explain(robot.File, e.Tr)
		if s.Trouble != nil {
			e.Warn(s.Trouble.In(robot.File))
		}
		scored := robotJSON{robot.Name, s.Score, s.Score.Total(), s.Trouble.Disqualifies(), reason}
		result.Standings = append(result.Standings, standingJSON{s.Rank, scored, s.Wins, s.Ties, s.Losses})
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), robot.Name, strconv.Itoa(s.Wins), strconv.Itoa(s.Ties), strconv.Itoa(s.Losses),
			contest.Points(s.Score.Total()), reason,
		})
	}
	if !asJSON {
		return e.PrintColumns([]locale.ID{
			"arena.column.rank", "arena.column.robot", "arena.column.wins", "arena.column.ties", "arena.column.losses",
			"arena.column.total", "arena.column.reason",
		}, rows)
	}
	for _, duel := range tournament.Duels {
		result.Matches = append(result.Matches, battleJSONOf(e, duel.Report))
	}
	return cli.PrintJSON(e, result)
}
