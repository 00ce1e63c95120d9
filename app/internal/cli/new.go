package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func (e *env) newCommand() *cobra.Command {
	var ids []string
	for _, id := range examples.All() {
		ids = append(ids, string(id))
	}
	known := locale.String("Want", strings.Join(ids, ", "))
	command := &cobra.Command{Use: "new FILE", Short: e.tr.T("cli.new"), Args: cobra.ExactArgs(1)}
	empty := command.Flags().Bool("empty", false, e.tr.T("cli.new.empty"))
	example := command.Flags().String("example", string(examples.Starter), e.tr.T("cli.new.example", known))
	command.MarkFlagsMutuallyExclusive("empty", "example")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *empty {
			*example = string(examples.Empty)
		}
		if !slices.Contains(ids, *example) {
			return badChoice("--example", *example, ids)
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
