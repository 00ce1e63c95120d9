package cli

import (
	"os"

	"github.com/spf13/cobra"

	"playbench/runtime/gitrepo"
	"playbench/runtime/locale"
)

func (e *Env) gitSetupCommand() *cobra.Command {
	command := &cobra.Command{Use: "git-setup [FOLDER]", Short: e.Tr.T("cli.git-setup"), Args: cobra.MaximumNArgs(1)}
	command.RunE = func(command *cobra.Command, args []string) error {
		program, err := os.Executable()
		if err != nil {
			return err
		}
		folder := append(args, ".")[0]
		attributes, err := gitrepo.SetUp(command.Context(), folder, program)
		if err != nil {
			return err
		}
		return e.Say("changes.git.done", locale.String("File", attributes))
	}
	return command
}
