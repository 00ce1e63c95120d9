package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content/schema"
)

func (e *env) schemaCommand() *cobra.Command {
	return &cobra.Command{Use: "schema", Short: e.tr.T("cli.schema"), Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
		data, err := schema.JSON()
		if err == nil {
			_, err = e.out.Write(data)
		}
		return err
	}}
}
