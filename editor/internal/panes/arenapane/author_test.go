package arenapane

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/widgettest"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

// author uses one pane.
type author struct {
	*panetest.Bench
	t    *testing.T
	pane pane.Pane
}

func open(t *testing.T, project *content.Project, newPane func(*pane.Env) pane.Pane, path content.Path) author {
	t.Helper()
	t.Setenv("TMPDIR", t.TempDir()) // Fyne's test app keeps its files there.
	a := author{Bench: panetest.New(t, project), t: t}
	a.pane = newPane(a.Env)
	t.Cleanup(a.pane.(interface{ Close() }).Close)
	a.Host(a.pane, path)
	a.Env.Window.Resize(fyne.NewSize(630, 640))
	return a
}

func (a author) project() *content.Project { return a.Env.Doc.Project() }
func (a author) playing() arenamode.Setup  { return arenamode.SetupIn(a.Env.Play.Setup()) }
func (a author) text() string              { return widgettest.Text(a.Env.Window.Content()) }

func (a author) tap(words string) {
	a.t.Helper()
	widgettest.Tap(a.t, a.Env.Window.Canvas(), words)
}

func (a author) awaits(words string) {
	a.t.Helper()
	a.Await(a.t, func() bool { return strings.Contains(a.text(), words) })
}

func (a author) sees(words ...string) {
	a.t.Helper()
	for _, want := range words {
		if !strings.Contains(a.text(), want) {
			a.t.Errorf("%q is not in %q", want, a.text())
		}
	}
}

func (a author) set(path content.Path, value any) {
	a.t.Helper()
	if err := a.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Set(path, value) }); err != nil {
		a.t.Fatal(err)
	}
}

// saved presses a button that asks for a file, and returns what it wrote.
func (a author) saved(button, name string) string {
	a.t.Helper()
	a.Picked = filepath.Join(a.t.TempDir(), name)
	a.tap(button)
	data, err := os.ReadFile(a.Picked)
	if err != nil {
		a.t.Fatal(err, a.Errors)
	}
	return string(data)
}

// class is a folder of two robots that run, one that does not parse, one too large to read, and a roll.
func class(t *testing.T) string {
	t.Helper()
	folder, robots := t.TempDir(), content.Starter().Robots
	for name, text := range map[string]content.Script{
		"=1+1.js": robots.Find("target").Source, "김하늘.js": robots.Find("ace").Source, "typo.js": "var a;\n)",
		"huge.js": content.Script(strings.Repeat(" ", content.MaxScriptBytes+1)), "roll.csv": "",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// tenRounds is the starter project with an exam that is quick to grade.
func tenRounds() *content.Project {
	project := content.Starter()
	exam := project.Exams[0]
	exam.PlayOn, exam.Rules.FireAssist = false, false
	exam.Opponents = []content.Opponent{{Robot: "pacer"}, {Robot: "wanderer"}, {Robot: "tracker"}}
	return project
}
