package standalone

import (
	"os"
	"path/filepath"
)

// The files in a folder of players.
const (
	linuxPlayer    = "linux-amd64"
	windowsPlayer  = "windows-amd64.exe"
	intelMacPlayer = "darwin-amd64"
	appleMacPlayer = "darwin-arm64"
	webPlayer      = "web.packed"
	webSupport     = "wasm_exec.js"
	// licencesName is also beside each game. It has the licences of what a player contains.
	licencesName = "LICENSES.txt"
)

// largestPlayer is far more than any player takes.
const largestPlayer = 256 << 20

// Players says where the programs are that games are made from.
type Players struct {
	Folder string
	// Checkout, unless empty, is Playbench's source, from which an export builds a player that is missing or stale.
	Checkout string
}

// PlayersOf returns the players of a checkout.
func PlayersOf(checkout string) Players {
	return Players{Folder: filepath.Join(checkout, "players"), Checkout: checkout}
}

// PlayersBeside returns the players of a program: those of the checkout in whose bin it is, or those
// beside it in a package, in the Resources of a macOS app, or under share when it is installed.
func PlayersBeside(executable string) Players {
	if target, err := filepath.EvalSymlinks(executable); err == nil {
		executable = target
	}
	bin := filepath.Dir(executable)
	for _, place := range []string{"players", "../Resources/players", "../share/playbench/players"} {
		if folder := filepath.Join(bin, place); exists(folder, licencesName) {
			return Players{Folder: folder}
		}
	}
	if above := filepath.Dir(bin); filepath.Base(bin) == "bin" && exists(above, "go.mod") && exists(above, gamePackage) {
		return PlayersOf(above)
	}
	return Players{Folder: filepath.Join(bin, "players")}
}

func exists(folder, name string) bool {
	_, err := os.Stat(filepath.Join(folder, name))
	return err == nil
}
