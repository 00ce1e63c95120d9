package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
)

// exportTargets lists what can be exported. Each adds its own flags.
func (e *Env) exportTargets(command *cobra.Command) []exportTarget {
	writeBoss := func(p *content.Project, boss *content.Boss, to string) error {
		return exporter.Boss(p, boss.ID, to, e.Tr)
	}
	return []exportTarget{
		e.mapTarget(command),
		e.tableTarget(command, stattable.Monsters),
		e.tableTarget(command, stattable.Units),
		entryTarget(command, "boss", e.Tr.T("boss.command.export"), "/bosses", exporter.BossExtensions(), writeBoss),
		entryTarget(command, "robot", e.Tr.T("arena.flag.robot"), "/robots", []string{".js"}, writeRobot),
		e.gameTarget(command),
	}
}

// exportTarget is one thing that the export command can write.
type exportTarget struct {
	// flag chooses the target, and extras are the flags that go only with it.
	flag   string
	extras []string
	// extensions, in lower case, are how --to may end. Nil takes any path.
	extensions []string
	// write exports from the project, which was read from file.
	write func(p *content.Project, file, to string) error
}

// entryTarget exports the entry of a list whose id is given with a flag.
func entryTarget[T any](
	command *cobra.Command, flag, help string, list content.Path, extensions []string,
	write func(p *content.Project, entry *T, to string) error,
) exportTarget {
	id := command.Flags().String(flag, "", help)
	return exportTarget{flag: flag, extensions: extensions, write: func(p *content.Project, file, to string) error {
		entry, err := FindEntry[T](p, file, list, *id)
		if err != nil {
			return err
		}
		return write(p, entry, to)
	}}
}

func writeRobot(_ *content.Project, robot *content.Robot, to string) error {
	return exporter.Script().Write(to, []byte(robot.Code()))
}

type exportJSON struct {
	To string `json:"to"`
}

func (e *Env) exportCommand() *cobra.Command {
	command := &cobra.Command{Use: "export FILE", Short: e.Tr.T("export.command"), Args: cobra.ExactArgs(1)}
	to := command.Flags().String("to", "", e.Tr.T("export.command.to"))
	asJSON := command.Flags().Bool("json", false, e.Tr.T("cli.json"))
	targets := e.exportTargets(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		target, err := chooseTarget(targets, command.Flags().Changed, *to)
		if err != nil {
			return err
		}
		p, _, err := e.Open(args[0])
		if err != nil {
			return err
		}
		if err := target.write(p, args[0], *to); err != nil {
			return err
		}
		if *asJSON {
			return PrintJSON(e, exportJSON{*to})
		}
		return e.Say("export.written", locale.String("Path", *to))
	}
	return command
}

// chooseTarget returns the one target whose flag is given, if the other flags suit it.
func chooseTarget(targets []exportTarget, given func(flag string) bool, to string) (exportTarget, error) {
	var chosen []exportTarget
	var flags []string
	for _, target := range targets {
		flags = append(flags, "--"+target.flag)
		if given(target.flag) {
			chosen = append(chosen, target)
		} else if i := slices.IndexFunc(target.extras, given); i >= 0 {
			return exportTarget{}, Usage("export.only-with", locale.String("Flag", "--"+target.extras[i]),
				locale.String("With", "--"+target.flag))
		}
	}
	if len(chosen) != 1 || to == "" {
		return exportTarget{}, Usage("export.choose", locale.String("Want", strings.Join(flags, ", ")))
	}
	if want := chosen[0].extensions; want != nil && !slices.Contains(want, strings.ToLower(filepath.Ext(to))) {
		return exportTarget{}, oneOf("--to", to, want)
	}
	return chosen[0], nil
}

// FindEntry returns the entry that a flag names, or an error that lists some that exist.
func FindEntry[T any](p *content.Project, file string, list content.Path, id string) (*T, error) {
	const listed = 20
	entries, _ := content.Get[content.List[T]](p, list)
	if entry := entries.Find(content.ID[T](id)); entry != nil {
		return entry, nil
	}
	var ids []string
	if n, ok := p.At(list); ok {
		for i := range min(n.Len(), listed) {
			ids = append(ids, n.Element(i).Key())
		}
	}
	where, what := locale.String("List", string(list)), locale.String("ID", id)
	if len(ids) == 0 {
		return nil, locale.At(file, locale.M("export.no-entries", where, what))
	}
	return nil, locale.At(file, locale.M("export.no-entry", where, what, locale.String("Want", joined(ids))))
}
