package cli

import (
	"bufio"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
)

type diffJSON struct {
	Changes []changeJSON `json:"changes"`
}

type changeJSON struct {
	Kind merge.Kind     `json:"kind"`
	Path content.Path   `json:"path"`
	Old  jsontext.Value `json:"old,omitzero"`
	New  jsontext.Value `json:"new,omitzero"`
	Text string         `json:"text"`
}

// Git gives an external diff the path, and then the file, hash and mode of each version.
// For an unmerged file it gives the path alone.
const (
	gitOldFile = 1
	gitNewFile = 4
)

func (e *Env) diffCommand() *cobra.Command {
	command := &cobra.Command{Use: "diff OLD NEW", Short: e.Tr.T("cli.diff")}
	asJSON := command.Flags().Bool("json", false, e.Tr.T("cli.json"))
	forGit := command.Flags().Bool("git", false, e.Tr.T("cli.diff.git"))
	command.Args = func(command *cobra.Command, args []string) error {
		if *forGit {
			return cobra.MinimumNArgs(1)(command, args)
		}
		return cobra.ExactArgs(2)(command, args)
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *forGit {
			return e.diffForGit(args)
		}
		versions, err := readVersions(args, 0)
		if err != nil {
			return err
		}
		changes := merge.Diff(versions[0].project, versions[1].project)
		if *asJSON {
			return e.printChangesJSON(changes)
		}
		return e.printChanges(changes)
	}
	return command
}

// diffForGit only warns of a version that does not open, since git would stop at a failure and leave out the other files.
func (e *Env) diffForGit(args []string) error {
	if _, err := fmt.Fprintln(e.Out, args[0]); err != nil || len(args) <= gitNewFile {
		return err
	}
	files := []string{args[gitOldFile], args[gitNewFile]}
	for i, word := range []locale.ID{"cli.diff.created", "cli.diff.deleted"} {
		if files[i] == "/dev/null" { // Git says so on every system.
			return e.Say(word)
		}
	}
	versions, err := readVersions(files, 0)
	if err != nil {
		e.Warn(err)
		return nil
	}
	return e.printChanges(merge.Diff(versions[0].project, versions[1].project))
}

func (e *Env) printChanges(changes []merge.Difference) error {
	if len(changes) == 0 {
		_, err := fmt.Fprintln(e.ErrOut, e.Tr.T("changes.none"))
		return err
	}
	out := bufio.NewWriter(e.Out)
	for _, change := range changes {
		_, _ = fmt.Fprintln(out, change.Words(e.Tr).Line) // Flush reports a failure.
	}
	return out.Flush()
}

func (e *Env) printChangesJSON(changes []merge.Difference) error {
	var result diffJSON
	for _, change := range changes {
		now, before := change.Values()
		result.Changes = append(result.Changes, changeJSON{change.Kind, change.Path, before, now, change.Words(e.Tr).Line})
	}
	return PrintJSON(e, result)
}
