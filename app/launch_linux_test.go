package app

import (
	"strings"
	"testing"

	"playbench/app/internal/program"
)

func TestACommandUnderTheCLocalePrintsOnlyItsResult(t *testing.T) {
	command := editorOn(t, t.TempDir(), "launch", "--version")
	command.Env = append(command.Env, "LC_ALL=C")
	if out, err := command.CombinedOutput(); err != nil || string(out) != "playbench version "+program.Version+"\n" {
		t.Errorf("%v: %s", err, out)
	}
}

func TestWithNoDisplayOrNoOpenGLTheEditorSaysWhatToDo(t *testing.T) {
	for setting, advice := range map[string]string{"DISPLAY=": "Start it from a desktop",
		"LIBGL_DRIVERS_PATH=" + t.TempDir(): "needs OpenGL 2.1"} {
		editor := editorOn(t, t.TempDir(), "launch")
		editor.Env = append(editor.Env, setting)
		if out, _ := editor.CombinedOutput(); editor.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), advice) {
			t.Errorf("with %s: %s", setting, out)
		}
	}
}
