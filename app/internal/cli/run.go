package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

func (e *Env) runCommand() *cobra.Command {
	command := &cobra.Command{Use: "run FILE", Short: e.Tr.T("run.command"), Args: cobra.ExactArgs(1)}
	path := command.Flags().String("record", "", e.Tr.T("replay.flag.record"))
	command.PreRunE = func(_ *cobra.Command, files []string) error { return CheckRecordPath(*path, files) }
	var choices []modeChoice
	for _, m := range e.Modes {
		if m.RunFlags != nil {
			c := e.newModeChoice(m)
			c.runner = m.RunFlags(e, c.flags)
			choices = append(choices, c)
		}
	}
	play := func(c modeChoice, p *content.Project, setup mode.Setup, request RunRequest) error {
		if request.Start != "" {
			if _, err := FindEntry[content.NamedStart](p, request.File, content.StartsPath, request.Start); err != nil {
				return err
			}
		}
		tape, err := replay.Start(c.Mode.Mode, p, setup)
		if err != nil {
			return locale.At(request.File, err)
		}
		defer tape.Close()
		return c.runner.Play(tape, request, func() error {
			if *path == "" {
				return nil
			}
			return e.Record(tape.Recording(), *path)
		})
	}
	e.dispatchModes(command, choices, e.Tr.T("replay.flag.start"), play)
	for _, c := range choices {
		for _, other := range c.StartFlags {
			command.MarkFlagsMutuallyExclusive("start", other)
		}
	}
	return command
}
