// Package standalone exports a project as a game that needs nothing installed.
// It joins the project to a player that was built beforehand, so it needs no Go and no network.
package standalone

import (
	"cmp"
	"context"
	"image"
	"os"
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

// licencesName is the file, among the players and beside each game, with the licences of what a player contains.
const licencesName = "LICENSES.txt"

// largestPlayer is far more than any player takes.
const largestPlayer = 256 << 20

// PlayersBeside returns the players folder of a program: beside it in a
// package, in the Resources of a macOS app, above bin in a checkout, or under
// share when installed. If there is none, it returns the first.
func PlayersBeside(executable string) string {
	if target, err := filepath.EvalSymlinks(executable); err == nil {
		executable = target
	}
	for _, place := range []string{"players", "../Resources/players", "../players", "../share/playbench/players"} {
		folder := filepath.Join(filepath.Dir(executable), place)
		if _, err := os.Stat(filepath.Join(folder, licencesName)); err == nil {
			return folder
		}
	}
	return filepath.Join(filepath.Dir(executable), "players")
}

// Options says what to export. The project gives the title, the icon and the modes.
type Options struct {
	Target Target
	// Players is the folder of the players, and To the folder to write in, which need not exist.
	Players, To string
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
	if _, err := os.Stat(filepath.Join(options.Players, licencesName)); err != nil {
		return "", locale.M("standalone.no-players", locale.String("Folder", options.Players))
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
	opened := filepath.Join(options.To, topLevel(files[0].Path))
	return opened, place(ctx, options.To, files)
}

func (g *game) player(name string) []byte {
	data, err := disk.Read(filepath.Join(g.Players, name), largestPlayer)
	g.unread = cmp.Or(g.unread, err)
	return data
}
