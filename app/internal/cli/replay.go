package cli

import (
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

type replayJSON struct {
	Mode    mode.Name `json:"mode"`
	Seed    uint64    `json:"seed"`
	Ticks   int       `json:"ticks"`
	Matches bool      `json:"matches"`
	// FirstDifference is null if it matches.
	FirstDifference *int   `json:"firstDifference"`
	Checksum        string `json:"checksum"`
	Result          string `json:"result"`
}

func (e *Env) replayCommand() *cobra.Command {
	command := &cobra.Command{Use: "replay PATH", Short: e.Tr.T("replay.command"), Args: cobra.ExactArgs(1)}
	watch := command.Flags().Bool("watch", false, e.Tr.T("replay.flag.watch"))
	project := command.Flags().String("project", "", e.Tr.T("replay.flag.project"))
	asJSON := command.Flags().Bool("json", false, e.Tr.T("cli.json"))
	command.MarkFlagsMutuallyExclusive("watch", "json")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *watch && e.Watch == nil {
			return e.handToPlayer(command)
		}
		recording, _, err := replay.Read(e.modeList(), args[0])
		if err != nil {
			return err
		}
		if *project != "" {
			p, err := e.OpenToPlay(*project)
			if err != nil {
				return err
			}
			recording, err = recording.Under(p)
			if err != nil {
				return locale.At(*project, err)
			}
		}
		if *watch {
			return locale.ErrorAt(args[0], e.Watch(recording, e.Language))
		}
		return locale.ErrorAt(args[0], e.verify(recording, *asJSON))
	}
	return command
}

// verify prints how a recording played, and returns an error if that is not as recorded.
func (e *Env) verify(recording *replay.Recording, asJSON bool) error {
	result, err := recording.Verify()
	if err != nil {
		return err
	}
	report := replayJSON{
		Mode: recording.Setup.Mode, Seed: recording.Setup.Seed, Ticks: result.Steps, Matches: result.Difference == 0,
		Checksum: fmt.Sprintf("%016x", result.Checksum), Result: e.Tr.Message(result.Standing),
	}
	if !report.Matches {
		report.FirstDifference = &result.Difference
	}
	if asJSON {
		err = PrintJSON(e, report)
	} else {
		err = e.PrintRows([][]string{
			{e.Tr.T("field.NamedStart.mode"), string(report.Mode)},
			{e.Tr.T("play.seed"), strconv.FormatUint(report.Seed, 10)},
			{e.Tr.T("replay.row.ticks"), strconv.Itoa(report.Ticks)},
			{e.Tr.T("replay.row.result"), report.Result},
			{e.Tr.T("replay.row.checksum"), report.Checksum},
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
		return e.Say("replay.matches")
	}
}

// CheckRecordPath refuses, before the run, a replay that would replace anything but a replay.
func CheckRecordPath(path string, files []string) error {
	existing, _ := os.Stat(path) // One that is not there is no input.
	for _, file := range files {
		if input, err := os.Stat(file); err == nil && os.SameFile(input, existing) {
			return Usage("replay.over-input", locale.String("File", file))
		}
	}
	if path == "" {
		return nil
	}
	return replay.FileKind().Check(path)
}

// Record saves a run as a replay.
func (e *Env) Record(recording *replay.Recording, path string) error {
	if recording.Steps() == mode.MaxSteps {
		e.Warn(mode.ErrTooLong())
	}
	return recording.Write(path)
}
