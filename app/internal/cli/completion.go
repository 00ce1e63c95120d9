package cli

import (
	"github.com/spf13/cobra"

	"playbench/assets/examples"
	"playbench/runtime/boss/bot"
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

// completeChoices has the shell offer the values of flags that take only a few.
func completeChoices(command *cobra.Command) {
	for flag, choices := range map[string][]string{
		"play": modeNames(), "mode": modeNames(), "modes": modeNames(), "bot": words(bot.Names()),
		"game": words(standalone.Targets()), "example": words(examples.All()),
		"win": words(content.Win("").Options()), "refund": words(content.Refund("").Options()),
	} {
		// It fails only for a flag that the command lacks.
		_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
	for _, sub := range command.Commands() {
		completeChoices(sub)
	}
}
