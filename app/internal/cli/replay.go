package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

type replayJSON struct {
	Mode    wire.Mode `json:"mode"`
	Seed    uint64    `json:"seed"`
	Ticks   int       `json:"ticks"`
	Matches bool      `json:"matches"`
	// FirstDifference is null if it matches.
	FirstDifference *int   `json:"firstDifference"`
	Checksum        string `json:"checksum"`
	Result          string `json:"result"`
}

func (e *env) replayCommand() *cobra.Command {
	command := &cobra.Command{Use: "replay PATH", Short: e.tr.T("replay.command"), Args: cobra.ExactArgs(1)}
	watch := command.Flags().Bool("watch", false, e.tr.T("replay.flag.watch"))
	project := command.Flags().String("project", "", e.tr.T("replay.flag.project"))
	asJSON := command.Flags().Bool("json", false, e.tr.T("cli.json"))
	command.MarkFlagsMutuallyExclusive("watch", "json")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *watch && e.Watch == nil {
			return e.handToPlayer(command)
		}
		recording, _, err := replay.Read(args[0])
		if err != nil {
			return err
		}
		if *project != "" {
			p, err := e.openToPlay(*project)
			if err != nil {
				return err
			}
			if recording, err = recording.Under(p); err != nil {
				return locale.At(*project, err)
			}
		}
		if *watch {
			err = e.Watch(recording, e.Language)
		} else {
			err = e.verify(recording, *asJSON)
		}
		if err != nil {
			return locale.At(args[0], err)
		}
		return nil
	}
	return command
}

// verify prints how a recording played, and returns an error if that is not as recorded.
func (e *env) verify(recording *replay.Recording, asJSON bool) error {
	result, err := recording.Verify()
	if err != nil {
		return err
	}
	report := replayJSON{
		Mode: recording.Setup.Mode, Seed: recording.Setup.Seed, Ticks: result.Steps, Matches: result.Difference == 0,
		Checksum: fmt.Sprintf("%016x", result.Checksum), Result: e.tr.Message(result.Standing),
	}
	if !report.Matches {
		report.FirstDifference = &result.Difference
	}
	if asJSON {
		err = printJSON(e, report)
	} else {
		err = e.printRows([][]string{
			{e.tr.T("field.NamedStart.mode"), string(report.Mode)},
			{e.tr.T("play.seed"), strconv.FormatUint(report.Seed, 10)},
			{e.tr.T("replay.row.ticks"), strconv.Itoa(report.Ticks)},
			{e.tr.T("replay.row.result"), report.Result},
			{e.tr.T("replay.row.checksum"), report.Checksum},
		})
	}
	switch {
	case err != nil:
		return err
	case !report.Matches:
		return result.Mismatch()
	case asJSON:
		return nil
	default:
		return e.say("replay.matches")
	}
}

// startTape begins a run of the run command.
func startTape(p *content.Project, request runRequest, setup wire.Setup) (*replay.Tape, error) {
	if request.start != "" {
		if _, err := findEntry[content.NamedStart](p, request.file, content.StartsPath, request.start); err != nil {
			return nil, err
		}
	}
	setup.Seed, setup.Start = request.seed, content.ID[content.NamedStart](request.start)
	tape, err := replay.Start(p, setup)
	if err != nil {
		return nil, locale.At(request.file, err)
	}
	return tape, nil
}

// checkRecordPath refuses, before the run, a replay that would replace anything but a replay.
func checkRecordPath(path string, files []string) error {
	for _, file := range files {
		if sameFile(file, path) {
			return usage("replay.over-input", locale.String("File", file))
		}
	}
	if path == "" {
		return nil
	}
	return replay.FileKind().Check(path)
}

// record saves a tape as a replay, unless the path is empty.
func (e *env) record(tape *replay.Tape, path string) error {
	if path == "" {
		return nil
	}
	recording := tape.Recording()
	if recording.Steps() == replay.MaxSteps {
		e.warn(locale.M("replay.too-long", locale.Int("Limit", replay.MaxSteps)))
	}
	return recording.Write(path)
}

// recordMatch plays a match again to save it as a replay, unless the path is empty.
func (e *env) recordMatch(ctx context.Context, match arena.Match, path string) error {
	if path == "" {
		return nil
	}
	tape, err := replay.OfMatch(ctx, match)
	if err != nil {
		return err
	}
	defer tape.Close()
	return e.record(tape, path)
}
