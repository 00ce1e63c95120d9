//go:build full

// These tests try what make package has built, as the people who download it would.

package main_test

import (
	"debug/macho"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"howett.net/plist"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// unpacked returns the editor of the Linux package, in a folder of its own.
func unpacked(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	run(t, "tar", "-C", folder, "-xf", only(t, checkout, "dist", "*-linux-amd64.tar.gz"))
	return filepath.Join(folder, "playbench", "playbench")
}

// exported has the packaged editor export the starter, and returns the folder.
func exported(t *testing.T, target string) string {
	t.Helper()
	editor, folder := unpacked(t), t.TempDir()
	project := filepath.Join(t.TempDir(), "내 게임"+content.Extension)
	for _, args := range [][]string{{"new", project}, {"export", project, "--game", target, "--to", folder}} {
		began := time.Now()
		if out, err := bare(t, editor, args...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		t.Log(args[0], "took", time.Since(began))
	}
	return folder
}

func title() string { return content.Starter().Title.In(locale.English) }

func under(t *testing.T, megabytes float64, game []byte) {
	t.Helper()
	if size := float64(len(game)) / 1e6; size < megabytes {
		t.Logf("the game is %.2f MB", size)
	} else {
		t.Errorf("the game is %.2f MB, want under %v", size, megabytes)
	}
}

func program(path string) func(*testing.T, ...string) *exec.Cmd {
	return func(t *testing.T, args ...string) *exec.Cmd {
		t.Helper()
		return bare(t, path, args...)
	}
}

func TestTheLinuxPackagePlaysEveryMode(t *testing.T) { playsEveryMode(t, program(unpacked(t))) }

func TestTheLinuxPackageInstallsAndUninstalls(t *testing.T) {
	folder, home := filepath.Dir(unpacked(t)), t.TempDir()
	run(t, "make", "-C", folder, "user-install", "HOME="+home)
	editor := filepath.Join(home, ".local", "bin", "playbench")
	run(t, "grep", "-Fx", "Exec="+editor+" %F", only(t, home, ".local", "share", "applications", "*.desktop"))
	project := filepath.Join(t.TempDir(), "game"+content.Extension)
	run(t, editor, "new", project)
	run(t, editor, "export", project, "--game", "web", "--to", t.TempDir())
	run(t, "make", "-C", folder, "user-uninstall", "HOME="+home)
	run(t, "test", "!", "-e", editor)
}

func TestTheEditorPlaysEveryModeWithASeparatePlayerAsOnAMac(t *testing.T) {
	folder := t.TempDir()
	run(t, "go", "build", "-ldflags=-s -w", "-tags", "separateplayer", "-o", filepath.Join(folder, "playbench"), checkout)
	run(t, "cp", "-L", filepath.Join(filepath.Dir(unpacked(t)), "playbench-player"), folder)
	playsEveryMode(t, program(filepath.Join(folder, "playbench")))
}

func TestACloneInstallsAWorkingEditor(t *testing.T) {
	clone, prefix := t.TempDir(), t.TempDir()
	source, _ := filepath.Abs(checkout)
	run(t, "git", "clone", "file://"+source, clone)
	run(t, "make", "-C", clone, "install", "PREFIX="+prefix)
	open(t, bare(t, filepath.Join(prefix, "bin", "playbench"), "--play", "rpg"), "Playbench$", viewport()).turnsPage("s")
}

func TestAnExportedLinuxGamePlays(t *testing.T) {
	folder := t.TempDir()
	run(t, "tar", "-C", folder, "-xf", only(t, exported(t, "linux"), "*.tar.gz"))
	game := only(t, folder, "*", title())
	under(t, 40, run(t, "cat", game))
	began := time.Now()
	w := open(t, bare(t, game), title(), whole())
	w.drawn()
	t.Log("its first frame was seen after", time.Since(began))
	w.playsTheStarter()
}

func TestTheWindowsEditorAndAnExportedGamePlayUnderWine(t *testing.T) {
	prefix, folder := t.TempDir(), t.TempDir()
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml=")
	run(t, "wineboot", "--init")
	run(t, "x86_64-w64-mingw32-gcc", "-shared", "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"),
		"testdata/bcryptprimitives.c", "-ladvapi32")
	run(t, "unzip", "-q", only(t, checkout, "dist", "*-windows-amd64.zip"), "-d", folder)
	wine := func(t *testing.T, args ...string) *exec.Cmd {
		t.Helper()
		t.Cleanup(func() {
			_ = exec.Command("wineserver",
				"-k").Run()
		}) //nolint:noctx // The test's context has ended. It stops only this prefix.
		return exec.CommandContext(t.Context(), "wine", args...)
	}
	playsEveryMode(t, func(t *testing.T, args ...string) *exec.Cmd {
		t.Helper()
		return wine(t, append([]string{filepath.Join(folder, "Playbench", "Playbench.exe")}, args...)...)
	})
	t.Run("game", func(t *testing.T) {
		open(t, wine(t, only(t, exported(t, "windows"), "*.exe")), title(), whole()).playsTheStarter()
	})
}

func TestTheWebGamePlaysInChromium(t *testing.T) {
	folder := exported(t, "web")
	under(t, 10, run(t, "gzip", "-c", filepath.Join(folder, "index.html")))
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()
	for name, address := range map[string]string{
		"served": server.URL, "from disk": "file://" + filepath.Join(folder, "index.html"),
	} {
		t.Run(name, func(t *testing.T) {
			open(t, chromium(t, "--app="+address, "--window-size=800,620"), title(), whole()).playsTheStarter()
		})
	}
}

// checkApp checks that an app's plist names its icon and its program, and returns the program.
func checkApp(t *testing.T, app string) string {
	t.Helper()
	var info struct{ CFBundleExecutable, CFBundleIconFile, CFBundleIdentifier, CFBundlePackageType string }
	if _, err := plist.Unmarshal(run(t, "cat", filepath.Join(app, "Contents/Info.plist")), &info); err != nil {
		t.Fatal(err)
	}
	if info.CFBundlePackageType != "APPL" || info.CFBundleIdentifier == "" {
		t.Errorf("the plist says %+v", info)
	}
	if icon := run(t, "cat", only(t, app, "Contents/Resources", info.CFBundleIconFile+"*")); string(icon[:4]) != "icns" {
		t.Errorf("the icon starts with %q", icon[:4])
	}
	return only(t, app, "Contents/MacOS", info.CFBundleExecutable)
}

func TestAnExportedMacGameHasProgramsForBothProcessors(t *testing.T) {
	fat, err := macho.OpenFat(checkApp(t, only(t, exported(t, "macos"), "*.app")))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = fat.Close() }()
	for _, cpu := range []macho.Cpu{macho.CpuArm64, macho.CpuAmd64} {
		if !slices.ContainsFunc(fat.Arches, func(a macho.FatArch) bool { return a.Cpu == cpu && a.Type == macho.TypeExec }) {
			t.Errorf("there is no program for %v", cpu)
		}
	}
}

func TestTheRecipeForTheMacEditorBundlesItsPlayers(t *testing.T) {
	standIn, _ := filepath.Abs(filepath.Join(checkout, "players", "darwin-arm64"))
	run(t, filepath.Join(checkout, "scripts", "package"), "macos", standIn)
	app := filepath.Join(checkout, "dist", "Playbench.app")
	// A package with a stand-in must not be left where it could be released.
	defer run(t, "rm", "-r", app, only(t, checkout, "dist", "*-macos-*.zip"))
	checkApp(t, app)
	only(t, app, "Contents/Resources/players/web.packed")
	only(t, app, "Contents/Resources/LICENSES.txt")
	player, err := macho.Open(only(t, app, "Contents/MacOS/playbench-player"))
	if err != nil || player.Type != macho.TypeExec {
		t.Fatalf("the player is no Mac program: %v", err)
	}
	_ = player.Close()
}
