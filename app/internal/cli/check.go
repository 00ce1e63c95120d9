package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
)

type checkJSON struct {
	Problems []problemJSON `json:"problems"`
}

type problemJSON struct {
	Severity content.Severity `json:"severity"`
	Path     content.Path     `json:"path"`
	ID       locale.ID        `json:"id"`
	Message  string           `json:"message"`
}

func (e *Env) checkCommand() *cobra.Command {
	command := &cobra.Command{Use: "check FILE", Short: e.Tr.T("cli.check"), Args: cobra.ExactArgs(1)}
	asJSON := command.Flags().Bool("json", false, e.Tr.T("cli.json"))
	command.RunE = func(command *cobra.Command, args []string) error {
		p, _, err := disk.ReadProject(args[0])
		if err != nil {
			return err
		}
		problems := replay.NewChecker(e.modeList()).Problems(command.Context(), p)
		if err := e.printProblems(args[0], problems, *asJSON); err != nil {
			return err
		}
		if count := content.CountErrors(problems); count > 0 {
			return locale.At(args[0], locale.M("cli.check.errors", locale.Int("Count", count)))
		}
		return nil
	}
	return command
}

func (e *Env) printProblems(file string, problems []content.Problem, asJSON bool) error {
	if asJSON {
		var result checkJSON
		for _, p := range problems {
			result.Problems = append(result.Problems, problemJSON{p.Severity, p.Path, p.Message.ID, e.Tr.Message(p.Message)})
		}
		return PrintJSON(e, result)
	}
	if len(problems) == 0 {
		return e.Say("cli.check.clean", locale.String("File", file))
	}
	for _, p := range problems {
		if _, err := fmt.Fprintln(e.Out, e.Tr.Message(ProblemLine(file, p))); err != nil {
			return err
		}
	}
	return nil
}

// ProblemLine words a problem with its file and place.
func ProblemLine(file string, p content.Problem) locale.Message {
	return locale.M("cli.problem", locale.String("File", file), locale.String("Path", string(p.Path)),
		locale.Nested("Severity", locale.M(p.Severity.Label())), locale.Nested("Cause", p.Message))
}
