package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// runner is what the run command knows of a mode. Each is made in its own file,
// by a function that also adds the mode's flags to the command.
type runner struct {
	mode wire.Mode
	// flags names the flags that only this mode takes.
	flags []string
	// bots lists what --bot may be.
	bots []string
	// check, if set, finds wrong usage before the file is read.
	check func(runRequest) error
	play  func(*content.Project, runRequest) error
}

// runRequest is the arguments that every mode takes.
type runRequest struct {
	file string
	seed uint64
	// bot is empty if none was named.
	bot    string
	asJSON bool
	// start is the id of a named start, and record the path of a replay to save. Either may be empty.
	start, record string
}

func (e *env) runCommand() *cobra.Command {
	command := &cobra.Command{Use: "run FILE", Short: e.tr.T("run.command"), Args: cobra.ExactArgs(1)}
	request := e.dispatchModes(command, []runner{
		e.rpgRunner(command),
		e.bossRunner(command),
	})
	command.Flags().StringVar(&request.record, "record", "", e.tr.T("replay.flag.record"))
	command.Flags().StringVar(&request.start, "start", "", e.tr.T("replay.flag.start"))
	command.PreRunE = func(_ *cobra.Command, files []string) error { return checkRecordPath(request.record, files) }
	for _, other := range []string{"map", "boss", "phase", "build", "distance"} {
		command.MarkFlagsMutuallyExclusive("start", other)
	}
	return command
}

// dispatchModes gives a command the flags that every mode takes, and has it
// play the runner that --mode names, or else the first. It returns what the flags fill in.
func (e *env) dispatchModes(command *cobra.Command, runners []runner) *runRequest {
	var request runRequest
	flags := command.Flags()
	mode := flags.String("mode", string(runners[0].mode), "")
	flags.Uint64Var(&request.seed, "seed", 1, e.tr.T("run.seed"))
	flags.StringVar(&request.bot, "bot", "", "")
	flags.BoolVar(&request.asJSON, "json", false, e.tr.T("cli.json"))

	var modes, bots []string
	for _, r := range runners {
		modes = append(modes, string(r.mode))
		bots = append(bots, string(r.mode)+": "+strings.Join(r.bots, ", "))
	}
	flags.Lookup("mode").Usage = e.tr.T("run.mode", locale.String("Want", strings.Join(modes, ", ")))
	flags.Lookup("bot").Usage = e.tr.T("run.bot", locale.String("Want", strings.Join(bots, "; ")))

	command.RunE = func(_ *cobra.Command, args []string) error {
		request.file = args[0]
		i := slices.Index(modes, *mode)
		if i < 0 {
			return badChoice("--mode", *mode, modes)
		}
		if err := runners[i].checkUsage(command, runners, request); err != nil {
			return err
		}
		p, err := e.openToPlay(request.file)
		if err != nil {
			return err
		}
		return runners[i].play(p, request)
	}
	return &request
}

func (r runner) checkUsage(command *cobra.Command, all []runner, request runRequest) error {
	for _, other := range all {
		for _, flag := range other.flags {
			if command.Flags().Changed(flag) && !slices.Contains(r.flags, flag) {
				return usage("run.other-mode", locale.String("Flag", "--"+flag), locale.String("Mode", string(other.mode)))
			}
		}
	}
	if command.Flags().Changed("bot") && !slices.Contains(r.bots, request.bot) {
		return badChoice("--bot", request.bot, r.bots)
	}
	if r.check == nil {
		return nil
	}
	return r.check(request)
}
