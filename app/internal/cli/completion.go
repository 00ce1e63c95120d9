package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/standalone"
)

func words[S ~string](names []S) []string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = string(name)
	}
	return all
}

func joined[S ~string](names []S) string { return strings.Join(words(names), ", ") }

// completeChoices has the shell offer the values of flags that take only a few.
func (e *Env) completeChoices(command *cobra.Command) {
	modes := words(e.modeList().Names())
	var bots []string
	for _, m := range e.Modes {
		bots = append(bots, words(m.Bots)...)
	}
	slices.Sort(bots)
	for flag, choices := range map[string][]string{
		"play": modes, "mode": modes, "modes": modes, "bot": slices.Compact(bots),
		"game": words(standalone.Targets()), "example": words(examples.All()),
		"win": words(content.Win("").Options()), "refund": words(content.Refund("").Options()),
	} {
		// It fails only for a flag that the command lacks.
		_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
	for _, sub := range command.Commands() {
		e.completeChoices(sub)
	}
}
