package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// rootCommand opens the editor, in the program that has one.
func (e *Env) rootCommand() *cobra.Command {
	// cobra would refuse to run a program that was double-clicked on Windows.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{Use: e.Name, Short: e.Tr.T("cli.root"), Version: e.Version, SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(e.commands()...)
	if e.Edit == nil {
		return root
	}
	root.Use += " [FILE]"
	root.Args = cobra.MaximumNArgs(1)
	var play mode.Name
	root.Flags().StringVar((*string)(&play), "play", "", e.Tr.T("cli.root.play"))
	root.RunE = func(_ *cobra.Command, args []string) error {
		if err := oneOf("--play", play, e.modeList().Names()); err != nil && play != "" {
			return err
		}
		if len(args) == 0 {
			return e.Edit("", play)
		}
		if _, err := os.Stat(args[0]); err != nil && filepath.Ext(args[0]) == "" {
			return Usage("cli.no-such-command", locale.String("Got", args[0]))
		}
		return e.Edit(args[0], play)
	}
	return root
}
