package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"
	"github.com/gopxl/beep/v2/wav"
	"github.com/rogpeppe/go-internal/testscript"

	"playbench/docs"
)

// Of the manual's commands that match one of these, only the flags are checked.
var (
	// A game needs a display, and an exported one needs a player. The tests in app and app/game run such commands.
	needsMore = regexp.MustCompile(`^playbench play |--watch|--game `)
	// The full tag runs these too.
	slow = regexp.MustCompile(`tune .*--duration|simulate .*(boss|arena) .*--runs|fairness .*--(together|give)`)
)

var indentedCommand = regexp.MustCompile(`(?m)^    (playbench (?:.*\\\n)*.*)`)

// Each page's commands run in order, in a folder that has the files of testdata/manual.txtar.
func TestEveryCommandInTheManualRuns(t *testing.T) {
	fixture, err := os.ReadFile("testdata/manual.txtar")
	if err != nil {
		t.Fatal(err)
	}
	setUp, files, _ := strings.Cut(string(fixture), "\n-- ")
	folder, seen := t.TempDir(), map[string]bool{}
	english, _ := fs.Glob(docs.Files, "*.md")
	translated, _ := fs.Glob(docs.Files, "*/*.md")
	for _, page := range append(english, translated...) {
		source, _ := fs.ReadFile(docs.Files, page)
		commands := scriptFor(string(source))
		if commands == "" || seen[commands] {
			continue
		}
		seen[commands] = true
		script := filepath.Join(folder, strings.ReplaceAll(page, "/", "-")+".txtar")
		if err := os.WriteFile(script, []byte(neededBy(commands, setUp)+commands+"-- "+files), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir: folder, Cmds: map[string]func(*testscript.TestScript, bool, []string){"silence": silence},
	})
}

// silence FILE writes a tenth of a second of it as a WAV file, which a script's own text cannot hold.
func silence(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(wav.Encode(file, generators.Silence(800), beep.Format{SampleRate: 8000, NumChannels: 1, Precision: 2}))
	ts.Check(file.Close())
}

func scriptFor(page string) string {
	var script strings.Builder
	for _, found := range indentedCommand.FindAllStringSubmatch(page, -1) {
		command := strings.NewReplacer("\\\n", "", `"`, "'").Replace(found[1])
		if needsMore.MatchString(command) || slow != nil && slow.MatchString(command) {
			command += " --help"
		}
		script.WriteString("exec " + command + "\n")
	}
	return script.String()
}

// neededBy keeps the lines of the set-up whose file, which is named in a comment at their end, some commands use.
func neededBy(commands, setUp string) string {
	var needed strings.Builder
	for line := range strings.Lines(setUp) {
		if _, file, ok := strings.Cut(line, " # "); ok && strings.Contains(commands, " "+strings.TrimSpace(file)) {
			needed.WriteString(line)
		}
	}
	return needed.String()
}
