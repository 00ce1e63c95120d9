package robotfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

const robot = "prototype.onIdle = 1"

// files is texts by path. A path that ends in a slash is a folder.
type files map[string]string

func (f files) write(tb testing.TB) string {
	tb.Helper()
	root := tb.TempDir()
	for name, text := range f {
		folder, file := filepath.Split(root + "/" + name)
		err := os.MkdirAll(folder, 0o750)
		if err == nil && file != "" {
			err = os.WriteFile(folder+file, []byte(text), 0o600)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return root
}

func (f files) zipped() string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range f {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	return packed.String()
}

// expect words each submission as its name, then "!" if it cannot be read, "?" if it is
// missing and a count if it is one of several, and what is skipped as "-" and its path.
func expect(t *testing.T, root string, want ...string) {
	t.Helper()
	folder, err := robotfile.Scan(root)
	var got []string
	for _, s := range folder.Submissions {
		switch entrant, err := s.Entrant(); {
		case s.Missing:
			s.Name += "?"
		case err != nil:
			s.Name += "!"
		case entrant.Source != robot:
			t.Errorf("%s reads as %q", s.File, entrant.Source)
		case s.Among > 0:
			s.Name += fmt.Sprint(" of ", s.Among)
		}
		got = append(got, s.Name)
	}
	for _, skipped := range folder.Skipped {
		got = append(got, "-"+skipped.File)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestScanFindsEverySubmissionAndListsTheRest(t *testing.T) {
	expect(t, files{
		"a/tank.js": robot, "b/tank.JS": robot, "\u1112\u1161\u11ab.js": robot, "김.js": robot, "a/._tank.js": "",
		"__MACOSX/x.js": "",
		"c.js.txt":      robot, "d.txt": robot, "d.js": robot, "note.txt": "hello", "package.json": "{}",
	}.write(t), "a/tank", "b/tank", "c", "d.js of 2", "d.txt of 2", "note?", "package?", "김", "한", "-__MACOSX", "-a/._tank.js")
}

func TestACourseSitesDownloadReadsTheSamePackedOrNot(t *testing.T) {
	const site = "_assignsubmission_file_/"
	download := files{
		"exam/김_1" + site + "robot.js": robot, "exam/나_2" + site + "a.js": robot, "exam/나_2" + site + "b.js": robot,
		"exam/박_3" + site + "report.hwp": "", "exam/이_4" + site: "", "exam/최_5" + site + "cut.zip": "PK",
		"exam/\xc7\xd1_6" + site + "work.zip": files{"src/robot.js": robot}.zipped(),
	}
	want := []string{"김_1", "나_2/a of 2", "나_2/b of 2", "박_3?", "이_4?", "최_5!", "한_6", "-exam/박_3" + site + "report.hwp"}
	expect(t, filepath.Join(files{"all.zip": download.zipped()}.write(t), "all.zip"), want...)
	if runtime.GOOS == "linux" { // Others refuse a name that is not Unicode.
		expect(t, download.write(t), want...)
	}
}

func TestAFolderWithoutARobotIsAStudentsOnlyAmongOtherStudents(t *testing.T) {
	expect(t, files{"1/kim/a.js": robot, "1/kim/art/": "", "1/lee/a.js": robot, "1/park/": "", "notes/": ""}.write(t), "kim/a",
		"lee/a", "park?")
}

func TestAWholeProjectIsGradedByTheRobotsThatItsStudentWrote(t *testing.T) {
	project := func(written ...content.Path) string {
		data, _ := contenttest.Edited(content.Starter(), func(c *content.Change) {
			c.Set("/robots/my-robot/source", content.RobotTemplate)
			for _, path := range written {
				c.Set(path.Join("source"), content.Script(robot))
			}
		}).Encode()
		return string(data)
	}
	expect(t, files{
		"kim.playbench.json": project("/robots/my-robot", "/robots/tracker"), "kim.playbench.json.bak": "",
		"lee.playbench.json": project("/robots/ace"),
		"oh.playbench.json":  project("/robots/ace", "/robots/sniper"), "park.playbench.json": "{",
	}.write(t), "kim", "lee", "oh#sniper of 2", "oh#ace of 2", "park!", "-kim.playbench.json.bak")
}

func TestWhatIsTooLargeOrTooDeepInAnArchiveIsNotUnpacked(t *testing.T) {
	deep := files{
		"b.zip": files{"c.zip": files{"x.js": robot}.zipped()}.zipped(), "huge.js": strings.Repeat(" ", content.MaxScriptBytes+1),
	}
	expect(t, files{"a.zip": deep.zipped()}.write(t), "a/huge!", "-a.zip/b.zip/c.zip")
}

func FuzzScan(f *testing.F) {
	f.Add(files{"a/b.js": robot, `c\d.txt`: robot, "../e.js": "", "/f/": ""}.zipped())
	f.Fuzz(func(t *testing.T, archive string) {
		folder, _ := robotfile.Scan(files{"a.zip": archive}.write(t))
		for _, s := range folder.Submissions {
			if entrant, _ := s.Entrant(); len(entrant.Source) > content.MaxScriptBytes {
				t.Errorf("%s is too large", s.File)
			}
		}
	})
}

func TestAllThatACourseSiteHasOfAStudentIsOneSubmission(t *testing.T) {
	for _, end := range []string{"/", ""} { // The download has folders, or none.
		file, text := "_assignsubmission_file_"+end, "_assignsubmission_onlinetext_"+end+"onlinetext.html"
		want := []string{"kim_1", "lee_2?", "oh_3/a of 2", "oh_3/b of 2", "-kim_1" + text}
		if end != "" { // A loose file is the student's row itself.
			want = append(want, "-lee_2"+file+"a.hwp")
		}
		expect(t, files{
			"kim_1" + file + "a.js": robot, "kim_1" + text: "", "lee_2" + file + "a.hwp": "", "lee_2" + text: "",
			"oh_3" + file + "a.js": robot, "oh_3_assignsubmission_more_" + end + "b.js": robot,
		}.write(t), append(want, "-lee_2"+text)...)
	}
}

func TestAStudentWhoHandsInALoneFileThatIsNoRobotHasARow(t *testing.T) {
	expect(t, files{
		"a.js": robot, "a.hwp": "", "b.js": robot, "c.js": robot, "d.zip": files{"x.js": robot, "z.pdf": ""}.zipped(),
		"e.js": robot, "f.js": robot,
		"kim.hwp": "", "kim.pdf": "", "lee.zip": files{"lee.hwp": ""}.zipped(), "marks.csv": "", "Thumbs.db": "",
	}.write(t), "a", "b", "c", "d/x", "e", "f", "kim?", "lee?",
		"-Thumbs.db", "-a.hwp", "-d.zip/z.pdf", "-kim.pdf", "-lee.zip/lee.hwp", "-marks.csv")
	expect(t, files{"a.js": robot, "b.hwp": "", "c.hwp": ""}.write(t), "a", "b?", "c?")
}

func TestARobotIsItsStudentsThoughTheyPractiseAgainstIt(t *testing.T) {
	project := func(edit func(p *content.Project)) string {
		p, _ := content.Example("classroom")
		p.Robots.Find("tracker").Source = "// The teacher's."
		edit(p)
		data, _ := p.Encode()
		return string(data)
	}
	expect(t, files{
		"kim.playbench.json": project(func(p *content.Project) {
			practice := *p.Exams[0]
			practice.ID, practice.Opponents = "practice", []content.Opponent{{Robot: "target"}}
			p.Robots.Find("target").Source, p.Exams = robot, append(p.Exams, &practice)
		}),
		"lee.playbench.json": project(func(p *content.Project) {
			p.Robots.Find("my-robot").Source, p.Exams[0].Opponents[1].Robot = robot, "my-robot"
		}),
		"oh.playbench.json":   project(func(p *content.Project) { p.Robots.Find("my-robot").Source = content.RobotTemplate }),
		"park.playbench.json": project(func(p *content.Project) { p.Robots = p.Robots[1:] }),
	}.write(t), "kim", "lee", "oh?", "park?")
}

func TestAStudentWhoHandsInAgainIsToldOf(t *testing.T) {
	expect(t, files{"a.js": robot, "a (1).js": robot, "b.js": robot, "b - 복사본.js": robot, "c (1).js": robot,
		"d.js": robot}.write(t),
		"a (1) of 2", "a of 2", "b - 복사본 of 2", "b of 2", "c (1)", "d")
	expect(t, files{"robot.js": robot, "robot(1).js": robot, "robot(2).js": robot}.write(t), "robot(1)", "robot(2)", "robot")
}

func TestAProjectIsOneWhateverItsNameEndsIn(t *testing.T) {
	p, _ := content.Example("classroom")
	p.Robots.Find("my-robot").Source = robot
	data, _ := p.Encode()
	project := string(data)
	expect(t, files{"a.playbench.json.txt": project, "b": project, "c.playbench": project, "d.txt": project}.write(t), "a", "b",
		"c", "d")
}

func TestASubmissionThatWasNotScannedCannotBeRead(t *testing.T) {
	if _, err := (robotfile.Submission{}).Entrant(); err == nil {
		t.Error("it was read")
	}
}
