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
	"playbench/runtime/wire"
)

func (e *env) gameTarget(command *cobra.Command) exportTarget {
	flags := command.Flags()
	system := flags.String("game", "", e.tr.T("standalone.flag.game"))
	title := flags.String("title", "", e.tr.T("standalone.flag.title"))
	icon := flags.String("icon", "", e.tr.T("standalone.flag.icon"))
	modes := flags.StringSlice("modes", nil, e.tr.T("standalone.flag.modes"))
	return exportTarget{flag: "game", extras: []string{"title", "icon", "modes"}, write: func(p *content.Project, file, to string) error {
		if err := oneOf("--game", standalone.Target(*system), standalone.Targets()); err != nil {
			return err
		}
		naming := p.Change()
		standalone.NameSaves(naming, e.Language)
		named, edits, err := naming.Result()
		if err != nil {
			return locale.At(file, err)
		}
		chosen := *named
		game := &chosen.Game
		if *title != "" {
			chosen.Title = locale.Plain(*title)
		}
		if *icon != "" {
			game.Icon = content.SpriteID(*icon)
		}
		for _, mode := range *modes {
			if err := oneOf("--modes", mode, modeNames()); err != nil {
				return err
			}
		}
		if has := func(mode wire.Mode) bool { return slices.Contains(*modes, string(mode)) }; flags.Changed("modes") {
			game.RPG, game.Boss, game.Arena = has(wire.RPG), has(wire.Boss), has(wire.Arena)
		}
		executable, err := os.Executable()
		if err == nil {
			_, err = standalone.Export(command.Context(), &chosen, standalone.Options{
				Target: standalone.Target(*system), Players: standalone.PlayersBeside(executable), To: to, Language: e.Language,
			})
		}
		if err != nil {
			return locale.At(file, err)
		}
		if len(edits) > 0 {
			e.keepSaveName(command.Context(), file, named.Game.SaveName)
		}
		return nil
	}}
}

// keepSaveName writes a first export's save name into the project as it is by now, for the exports to come.
func (e *env) keepSaveName(ctx context.Context, file, saveName string) {
	name := locale.String("Name", saveName)
	err := disk.EditProject(ctx, file, func(change *content.Change) error {
		if other := change.Project().Game.SaveName; other != "" && other != saveName {
			return locale.M("standalone.save-name.other", locale.String("Name", other))
		}
		change.Set(content.GamePath.Join("saveName"), saveName)
		return nil
	})
	if err != nil {
		e.warn(locale.M("standalone.save-name.unkept", name, locale.Cause("Cause", err)))
	} else {
		e.warn(locale.At(file, locale.M("standalone.save-name.kept", name)))
	}
}
