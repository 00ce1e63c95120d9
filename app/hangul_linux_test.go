//go:build full

package app

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/rpg/rpgmode"
)

const hangulProfile = `[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
[GroupOrder]
0=Default
`

// The editor starts once fcitx5 has announced itself to the X server.
const withFcitx = `fcitx5 >/dev/null 2>&1 &
until xprop -root XIM_SERVERS | grep -q fcitx; do sleep 0.1; done
"$@"
kill $!; wait`

// TestHangulThroughARealInputMethod has a desktop of its own, since it types into whatever has the keyboard.
func TestHangulThroughARealInputMethod(t *testing.T) {
	home := t.TempDir()
	project, profile := filepath.Join(home, "한글"+content.Extension), filepath.Join(home, "fcitx5", "profile")
	if _, err := disk.WriteProject(project, content.Starter()); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Dir(profile), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := disk.Write(profile, []byte(hangulProfile)); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "../scripts/desktop", "dbus-run-session", "--", "sh", "-c", withFcitx, "sh",
		os.Args[0], project)
	cmd.Env = append(os.Environ(), trialVariable+"=hangul", "XDG_CONFIG_HOME="+home, "LANGUAGE=en", "LC_ALL=C.UTF-8",
		"XMODIFIERS=@im=fcitx")
	cmd.WaitDelay = 5 * time.Second
	if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), hangulKept) {
		t.Errorf("the editor said:\n%s", out)
	}
}

const hangulKept = "every syllable was kept"

func init() { slowTrials["hangul"] = typeHangul }

func typeHangul(p *probe) {
	send := func(args ...string) { _ = exec.Command("xdotool", args...).Run() } // A failure shows in what follows.
	await := func(what string, done func() bool) {
		for deadline, ok := time.Now().Add(30*time.Second), false; !ok; time.Sleep(20 * time.Millisecond) {
			if fyne.DoAndWait(func() { ok = done() }); !ok && time.Now().After(deadline) {
				fmt.Println("gave up waiting for", what, "with the name", wildName(p.Env().Doc.Project()))
				os.Exit(1)
			}
		}
	}
	retype := func(keys string, then ...string) {
		fyne.DoAndWait(func() { p.Reveal("/monsters/wild/name") })
		send("key", "ctrl+a")
		send("type", "--delay", "60", keys)
		send(then...)
	}
	named := func(want string) {
		await(want, func() bool { return wildName(p.Env().Doc.Project()) == want })
	}
	await("Hangul mode", func() bool {
		_ = exec.Command("fcitx5-remote", "-o").Run()
		state, _ := exec.Command("fcitx5-remote", "-n").Output()
		return strings.Contains(string(state), "hangul")
	})

	retype("gksrmf", "key", "Return")
	named("한글")
	retype("tmffkdla", "key", "BackSpace", "Tab")
	named("슬라이")
	retype("dkssud", "key", "ctrl+s")
	await("안녕 in the file", func() bool {
		saved, _, err := disk.ReadProject(p.ProjectFile())
		return err == nil && wildName(saved) == "안녕"
	})

	var game fyne.Position
	fyne.DoAndWait(func() { game = fyne.CurrentApp().Driver().AbsolutePositionForObject(p.Viewport()).AddXY(20, 20) })
	retype("dyd", "getactivewindow", "mousemove", "--window", "%1", strconv.Itoa(int(game.X)), strconv.Itoa(int(game.Y)),
		"click", "1")
	named("용")
	await("the game to have the keyboard", func() bool {
		return p.Env().Window.Canvas().Focused() == fyne.Focusable(p.Viewport())
	})
	for i, key := range []string{"d", "Right"} {
		send("key", key)
		await("the hero to move", func() bool { return rpgmode.StatusIn(p.Env().Play.Status()).At == image.Pt(i+1, 0) })
	}
	fmt.Println(hangulKept)
}

func wildName(p *content.Project) string { return p.Monsters.Find("wild").Name.In(locale.English) }
