package cli

import (
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/standalone"
)

func (e *Env) gameTarget(command *cobra.Command) exportTarget {
	flags := command.Flags()
	system := flags.String("game", "", e.Tr.T("standalone.flag.game"))
	title := flags.String("title", "", e.Tr.T("standalone.flag.title"))
	icon := flags.String("icon", "", e.Tr.T("standalone.flag.icon"))
	modes := flags.StringSlice("modes", nil, e.Tr.T("standalone.flag.modes"))
	write := func(p *content.Project, file, to string) error {
		if err := oneOf("--game", standalone.Target(*system), standalone.Targets()); err != nil {
			return err
		}
		naming := p.Change()
		standalone.NameSaves(naming, e.Language)
		named, edits, err := naming.Result()
		if err != nil {
			return locale.At(file, err)
		}
		chosen, err := e.withModes(named, *modes, flags.Changed("modes"))
		if err != nil {
			return err
		}
		if *title != "" {
			chosen.Title = locale.Plain(*title)
		}
		if *icon != "" {
			chosen.Game.Icon = content.SpriteID(*icon)
		}
		executable, err := os.Executable()
		if err == nil {
			_, err = standalone.Export(command.Context(), &chosen, standalone.Options{
				Target: standalone.Target(*system), Players: standalone.PlayersBeside(executable), To: to, Language: e.Language,
				Building: e.sayBuilding(),
			})
		}
		if err != nil {
			return locale.At(file, err)
		}
		if len(edits) > 0 {
			e.keepSaveName(command.Context(), file, named.Game.SaveName)
		}
		return nil
	}
	return exportTarget{flag: "game", extras: []string{"title", "icon", "modes"}, write: write}
}

// sayBuilding writes a line for each fifth of a player's build.
func (e *Env) sayBuilding() func(standalone.Progress) {
	const step = 20
	said := -1
	return func(p standalone.Progress) {
		if percent := 100 * p.Done / p.Total / step * step; percent != said {
			said = percent
			e.Warn(locale.M("standalone.building-percent", locale.Int("Percent", percent)))
		}
	}
}

// withModes returns a copy of the project that, if any are given, offers only those modes.
func (e *Env) withModes(p *content.Project, modes []string, given bool) (content.Project, error) {
	all, change := words(e.modeList().Names()), p.Change()
	for _, name := range modes {
		if err := oneOf("--modes", name, all); err != nil {
			return *p, err
		}
	}
	if given {
		for _, name := range all {
			change.Set(content.GamePath.Join(name), slices.Contains(modes, name))
		}
	}
	return *change.Project(), nil
}

// keepSaveName writes a first export's save name into the project as it is by now, for the exports to come.
func (e *Env) keepSaveName(ctx context.Context, file, saveName string) {
	name := locale.String("Name", saveName)
	err := disk.EditProject(ctx, file, func(change *content.Change) error {
		if other := change.Project().Game.SaveName; other != "" && other != saveName {
			return locale.M("standalone.save-name.other", locale.String("Name", other))
		}
		change.Set(content.GamePath.Join("saveName"), saveName)
		return nil
	})
	if err != nil {
		e.Warn(locale.M("standalone.save-name.unkept", name, locale.Cause("Cause", err)))
	} else {
		e.Warn(locale.At(file, locale.M("standalone.save-name.kept", name)))
	}
}
