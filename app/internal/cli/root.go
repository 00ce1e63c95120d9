// Package cli is the command line that both programs share. Each command has a file,
// and what only one mode has is in a package below this.
//
// Results go to standard output and all else to standard error. A command
// returns a [UsageError] for wrong usage, which exits with 2; any other error exits with 1.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// The exit codes.
const (
	exitInput = 1
	exitUsage = 2
)

// Program is what differs between the two programs.
type Program struct {
	Name     string
	Version  string
	Language locale.Language
	Modes    []Mode
	// Edit opens the editor on a file, or on the starter if it is empty, and
	// plays a mode if one is named. It is nil in the player.
	Edit func(file string, play mode.Name) error
	// Serve, Play and Watch are those of package player. They are nil in an editor
	// that cannot link it, which has PlayerProgram play instead.
	Serve func(requests io.Reader, replies io.Writer) error
	Play  func(project *content.Project, setup mode.Setup, language locale.Language) error
	Watch func(recording *replay.Recording, language locale.Language) error
	// PlayerProgram is the path of a program that has Serve and Play.
	PlayerProgram string
}

// Env is what every command works with.
type Env struct {
	Program
	Tr          *locale.Translator
	Out, ErrOut io.Writer
}

// commands lists the subcommands.
func (e *Env) commands() []*cobra.Command {
	commands := []*cobra.Command{
		e.newCommand(),
		e.checkCommand(),
		e.schemaCommand(),
		e.importCommand(),
		e.exportCommand(),
		e.mergeCommand(),
		e.diffCommand(),
		e.gitSetupCommand(),
		e.playCommand(),
		e.runCommand(),
		e.replayCommand(),
		e.simulateCommand(),
		e.tuneCommand(),
		e.serveCommand(),
	}
	for _, m := range e.Modes {
		if m.Commands != nil {
			commands = append(commands, m.Commands(e)...)
		}
	}
	return commands
}

// Run runs the command that the process's arguments name, and returns the exit code.
func Run(program Program) int {
	e := &Env{Program: program, Tr: locale.New(program.Language), Out: os.Stdout, ErrOut: os.Stderr}
	lab.ServeIfChild(e.modeList())
	// Errors that cobra raises before a command starts are all wrong usage.
	started := false
	root := e.rootCommand()
	e.completeChoices(root)
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		started = err == nil
		return err
	}
	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	usage, misused := errors.AsType[UsageError](err)
	if misused || !started {
		cause := locale.Cause("Cause", cmp.Or(usage.Cause, err))
		e.Warn(locale.M("cli.usage", cause, locale.String("Command", command.CommandPath())))
		return exitUsage
	}
	e.Warn(err)
	return exitInput
}

// UsageError is wrong usage that only the command itself can tell.
type UsageError struct{ Cause error }

func (u UsageError) Error() string { return u.Cause.Error() }

// Usage is a [UsageError] with a message of the catalogue.
func Usage(id locale.ID, args ...locale.Arg) error { return UsageError{Cause: locale.M(id, args...)} }

// oneOf is wrong usage unless a flag's value is among those that it takes.
func oneOf[S ~string](flag string, got S, want []S) error {
	if slices.Contains(want, got) {
		return nil
	}
	return Usage("cli.bad-choice", locale.String("Flag", flag), locale.String("Got", string(got)),
		locale.String("Want", joined(want)))
}

// Warn writes a line to standard error.
func (e *Env) Warn(err error) { _, _ = fmt.Fprintln(e.ErrOut, e.Name+": "+e.Tr.Cause(err)) }

// Say writes a line to standard output.
func (e *Env) Say(id locale.ID, args ...locale.Arg) error {
	_, err := fmt.Fprintln(e.Out, e.Tr.T(id, args...))
	return err
}

// PrintJSON writes a value as one line of standard output.
func PrintJSON[T any](e *Env, value T) error {
	data, err := json.Marshal(value, json.Deterministic(true))
	if err == nil {
		_, err = e.Out.Write(append(data, '\n'))
	}
	return err
}

// ProgressEvery keeps progress off a quick run, and a log of a long one short.
const ProgressEvery = 2 * time.Second
