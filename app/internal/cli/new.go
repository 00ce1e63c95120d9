package cli

import (
	"os"

	"github.com/spf13/cobra"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func (e *Env) newCommand() *cobra.Command {
	known := locale.String("Want", joined(examples.All()))
	command := &cobra.Command{Use: "new FILE", Short: e.Tr.T("cli.new"), Args: cobra.ExactArgs(1)}
	empty := command.Flags().Bool("empty", false, e.Tr.T("cli.new.empty"))
	example := command.Flags().String("example", string(examples.Starter), e.Tr.T("cli.new.example", known))
	command.MarkFlagsMutuallyExclusive("empty", "example")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *empty {
			*example = string(examples.Empty)
		}
		if err := oneOf("--example", examples.ID(*example), examples.All()); err != nil {
			return err
		}
		project, err := content.FromExample(examples.ID(*example), "")
		if err != nil {
			return err
		}
		data, err := project.Encode()
		if err != nil {
			return err
		}
		return disk.Update(command.Context(), args[0], func([]byte) ([]byte, error) {
			if _, err := os.Lstat(args[0]); err == nil {
				return nil, locale.At(args[0], locale.M("cli.new.exists"))
			}
			return data, nil
		})
	}
	return command
}
