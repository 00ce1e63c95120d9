// Package standalone exports a project as a game that needs nothing installed.
// It joins the project to a ready-made player, so from a package it needs no Go and no network.
package standalone

import (
	"cmp"
	"context"
	"image"
	"path/filepath"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// Target is a kind of system that a game is made for.
type Target string

// The targets.
const (
	Linux   Target = "linux"
	Windows Target = "windows"
	MacOS   Target = "macos"
	Web     Target = "web"
)

// Targets lists them all.
func Targets() []Target { return []Target{Windows, MacOS, Linux, Web} }

// Options says what to export. The project gives the title, the icon and the modes.
type Options struct {
	Target  Target
	Players Players
	// Building, unless nil, hears of the progress if the player has to be built first.
	Building func(Progress)
	// To is the folder to write in, which need not exist.
	To string
	// Language is that of the title in the game's file name.
	Language locale.Language
}

// game is what every target is made from.
type game struct {
	Options
	title   string
	name    string // the title as a file name
	icon    *image.NRGBA
	archive []byte
	// unread is the first failure to read a player's file, which explains whatever fails after it.
	unread error
}

// Export writes a game and returns the path of the file to open. It never
// replaces a file that it did not write, and on an error it leaves the folder as it was.
func Export(ctx context.Context, p *content.Project, options Options) (string, error) {
	if err := refusal(p, options.Language); err != nil {
		return "", err
	}
	if err := tryRobots(ctx, p, options.Language); err != nil {
		return "", err
	}
	if err := options.readyPlayers(ctx); err != nil {
		return "", err
	}
	archive, err := disk.PackGame(forPlayers(p))
	if err != nil {
		return "", err
	}
	title, icon := p.Title.In(options.Language), mapart.Sprite(p, p.Game.Icon).Frame(0)
	g := &game{Options: options, title: title, name: fileName(title), icon: icon, archive: archive}
	builders := map[Target]func() ([]disk.File, error){Linux: g.linux, Windows: g.windows, MacOS: g.macOS, Web: g.web}
	files, err := builders[options.Target]()
	files = append(files, disk.File{Path: licencesName, Data: g.player(licencesName)})
	if err := cmp.Or(g.unread, err); err != nil {
		return "", err
	}
	bundle, err := g.bundle(files)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return "", err
	}
	opened := filepath.Join(options.To, topLevel(files[0].Path))
	return opened, place(ctx, options.To, append(files, bundle...))
}

func (o Options) readyPlayers(ctx context.Context) error {
	if o.Players.Checkout != "" {
		return o.Players.Build(ctx, o.Target, o.Building)
	}
	if !exists(o.Players.Folder, licencesName) {
		return locale.M("standalone.no-players", locale.String("Folder", o.Players.Folder))
	}
	return nil
}

func (g *game) player(name string) []byte {
	data, err := disk.Read(filepath.Join(g.Players.Folder, name), largestPlayer)
	g.unread = cmp.Or(g.unread, err)
	return data
}
