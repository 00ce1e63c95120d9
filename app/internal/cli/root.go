// Package cli is the command line that both programs share. Each command has a file.
//
// Results go to standard output and all else to standard error. A command
// returns a [usageError] for wrong usage, which exits with 2; any other error exits with 1.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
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
	// Edit opens the editor on a file, or on the starter if it is empty, and
	// plays a mode if one is named. It is nil in the player.
	Edit func(file, mode string) error
	// Serve, Play and Watch are those of package player. They are nil in an editor
	// that cannot link it, which has PlayerProgram play instead.
	Serve func(requests io.Reader, replies io.Writer) error
	Play  func(project *content.Project, setup wire.Setup, language locale.Language) error
	Watch func(recording *replay.Recording, language locale.Language) error
	// PlayerProgram is the path of a program that has Serve and Play.
	PlayerProgram string
}

// env is what every command works with.
type env struct {
	Program
	tr          *locale.Translator
	out, errOut io.Writer
}

// commands lists the subcommands.
func (e *env) commands() []*cobra.Command {
	return []*cobra.Command{
		e.newCommand(),
		e.checkCommand(),
		e.battleCommand(),
		e.tournamentCommand(),
		e.gradeCommand(),
		e.schemaCommand(),
		e.importCommand(),
		e.exportCommand(),
		e.playCommand(),
		e.runCommand(),
		e.replayCommand(),
		e.simulateCommand(),
		e.tuneCommand(),
		e.labWorkerCommand(),
		e.serveCommand(),
	}
}

// Run runs the command that the process's arguments name, and returns the exit code.
func Run(program Program) int {
	worker.ServeIfChild()
	e := &env{Program: program, tr: locale.New(program.Language), out: os.Stdout, errOut: os.Stderr}
	// Errors that cobra raises before a command starts are all wrong usage.
	started := false
	root := e.rootCommand()
	completeChoices(root)
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		started = err == nil
		return err
	}
	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		e.warn(locale.M("cli.usage", locale.Cause("Cause", usageCause(err)), locale.String("Command", command.CommandPath())))
		return exitUsage
	}
	e.warn(err)
	return exitInput
}

// usageError is wrong usage that only the command itself can tell.
type usageError struct{ cause error }

func (u usageError) Error() string { return u.cause.Error() }

func usage(id locale.ID, args ...locale.Arg) error { return usageError{locale.M(id, args...)} }

// oneOf is wrong usage unless a flag's value is among those that it takes.
func oneOf[S ~string](flag string, got S, want []S) error {
	if slices.Contains(want, got) {
		return nil
	}
	return badChoice(flag, string(got), words(want))
}

func badChoice(flag, got string, want []string) error {
	return usage("cli.bad-choice", locale.String("Flag", flag), locale.String("Got", got), locale.String("Want", strings.Join(want, ", ")))
}

func usageCause(err error) error {
	if u, ok := errors.AsType[usageError](err); ok {
		return u.cause
	}
	return err
}

// warn writes a line to standard error.
func (e *env) warn(err error) { _, _ = fmt.Fprintln(e.errOut, e.Name+": "+e.tr.Cause(err)) }

// say writes a line to standard output.
func (e *env) say(id locale.ID, args ...locale.Arg) error {
	_, err := fmt.Fprintln(e.out, e.tr.T(id, args...))
	return err
}

// printJSON writes a value as one line of standard output.
func printJSON[T any](e *env, value T) error {
	data, err := json.Marshal(value, json.Deterministic(true))
	if err == nil {
		_, err = e.out.Write(append(data, '\n'))
	}
	return err
}

// interruptible is a context that Ctrl+C cancels, for a command that has to clean up.
func interruptible(command *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(command.Context(), os.Interrupt)
}
