package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// Mode is a kind of game, with what it adds to the command line. Those parts may be left zero.
type Mode struct {
	*mode.Mode
	// SetupFlags adds the flags that say how its runs start, for run, simulate and tune.
	SetupFlags func(e *Env, flags *pflag.FlagSet) ReadSetup
	// StartFlags names those of them that run does not take with a named start.
	StartFlags []string
	// RunFlags adds those that only run takes. A mode without it has no run.
	RunFlags func(e *Env, flags *pflag.FlagSet) Runner
	// Commands returns the commands that only this mode has.
	Commands func(e *Env) []*cobra.Command
}

// ReadSetup returns the mode's part of a set-up as its flags give it. It may also set the request's bot.
type ReadSetup func(p *content.Project, request *RunRequest) (mode.Own, error)

// Runner is a mode's part of the run command.
type Runner struct {
	// Check, if set, finds wrong usage before the file is read.
	Check func(request RunRequest) error
	// Play plays a tape that has just begun, and prints how it went. It calls record once the run is over.
	Play func(tape *replay.Tape, request RunRequest, record func() error) error
}

// RunRequest is the arguments that every mode takes.
type RunRequest struct {
	File string
	Seed uint64
	// Bot has no name if none was given.
	Bot  mode.Bot
	JSON bool
	// Start is the id of a named start, or empty.
	Start string
}

func (e *Env) modeList() (list mode.List) {
	for _, m := range e.Modes {
		list = append(list, m.Mode)
	}
	return list
}

// modeChoice is a mode that a command takes, with its flags.
type modeChoice struct {
	Mode
	flags  *pflag.FlagSet
	read   ReadSetup
	runner Runner
}

func (e *Env) newModeChoice(m Mode) modeChoice {
	c := modeChoice{Mode: m, flags: pflag.NewFlagSet(string(m.Name), pflag.ContinueOnError)}
	if m.SetupFlags != nil {
		c.read = m.SetupFlags(e, c.flags)
	}
	return c
}

// playMode is the rest of a command, once its mode, project and set-up are known.
type playMode func(c modeChoice, p *content.Project, setup mode.Setup, request RunRequest) error

// dispatchModes gives a command the flags that every mode takes and those of
// each, and has it play the mode that --mode names, or else the first.
func (e *Env) dispatchModes(command *cobra.Command, choices []modeChoice, startHelp string, play playMode) {
	var names []mode.Name
	var bots []string
	flags := command.Flags()
	for _, c := range choices {
		flags.AddFlagSet(c.flags)
		names = append(names, c.Name)
		if len(c.Bots) > 0 {
			bots = append(bots, string(c.Name)+": "+joined(c.Bots))
		}
	}
	var request RunRequest
	name := flags.String("mode", string(names[0]), e.Tr.T("run.mode", locale.String("Want", joined(names))))
	flags.StringVar((*string)(&request.Bot.Name), "bot", "", e.Tr.T("run.bot", locale.String("Want", strings.Join(bots, "; "))))
	flags.Uint64Var(&request.Seed, "seed", 1, e.Tr.T("run.seed"))
	flags.StringVar(&request.Start, "start", "", startHelp)
	flags.BoolVar(&request.JSON, "json", false, e.Tr.T("cli.json"))

	command.RunE = func(_ *cobra.Command, args []string) error {
		request.File = args[0]
		if err := oneOf("--mode", mode.Name(*name), names); err != nil {
			return err
		}
		c := choices[slices.Index(names, mode.Name(*name))]
		if err := c.checkUsage(flags, choices, request); err != nil {
			return err
		}
		p, err := e.OpenToPlay(request.File)
		if err != nil {
			return err
		}
		setup := mode.Setup{Mode: c.Name, Seed: request.Seed, Start: content.ID[content.NamedStart](request.Start)}
		if c.read != nil {
			part, err := c.read(p, &request)
			if err != nil {
				return err
			}
			setup = setup.With(part)
		}
		return play(c, p, setup, request)
	}
}

func (c modeChoice) checkUsage(given *pflag.FlagSet, all []modeChoice, request RunRequest) (err error) {
	for _, other := range all {
		other.flags.VisitAll(func(flag *pflag.Flag) {
			if err == nil && flag.Changed && c.flags.Lookup(flag.Name) == nil {
				err = Usage("run.other-mode", locale.String("Flag", "--"+flag.Name), locale.String("Mode", string(other.Name)))
			}
		})
	}
	switch {
	case err != nil || !given.Changed("bot"):
	case len(c.Bots) == 0:
		err = Usage("run.no-bots", locale.String("Mode", string(c.Name)))
	default:
		err = oneOf("--bot", request.Bot.Name, c.Bots)
	}
	if err == nil && c.runner.Check != nil {
		return c.runner.Check(request)
	}
	return err
}
