package cli

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"playbench/runtime/locale"
)

func modeNames() []string { return []string{"rpg", "boss", "arena"} }

// rootCommand opens the editor, in the program that has one.
func (e *env) rootCommand() *cobra.Command {
	// cobra would refuse to run a program that was double-clicked on Windows.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{Use: e.Name, Short: e.tr.T("cli.root"), Version: e.Version, SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(e.commands()...)
	if e.Edit == nil {
		return root
	}
	root.Use += " [FILE]"
	root.Args = cobra.MaximumNArgs(1)
	mode := root.Flags().String("play", "", e.tr.T("cli.root.play"))
	root.RunE = func(_ *cobra.Command, args []string) error {
		if *mode != "" && !slices.Contains(modeNames(), *mode) {
			return badChoice("--play", *mode, modeNames())
		}
		if len(args) == 0 {
			return e.Edit("", *mode)
		}
		if _, err := os.Stat(args[0]); err != nil && filepath.Ext(args[0]) == "" {
			return usage("cli.no-such-command", locale.String("Got", args[0]))
		}
		return e.Edit(args[0], *mode)
	}
	return root
}
