package replay_test

import (
	"bytes"
	"encoding/base64"
	"reflect"
	"strings"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
)

const (
	gradingSeed = "987654321"
	rivalCode   = `// SECRET
prototype.onIdle = function () {
  this.debug("SECRET");
  this.moveForwards(50 + Math.random() * 100);
  this.turnRight(Math.random() * 90);
  this.turnTurretRight(360);
  throw new Error("SECRET");
};
prototype.onEnemySpot = function () { this.shoot(3); };`
	studentCode = `prototype.onIdle = function () {
  this.debug("mine");
  this.moveForwards(Math.random() * 100);
  this.turnTurretRight(360);
};
prototype.onEnemySpot = function () { this.shoot(2); };`
)

func sitting() mode.Setup {
	return mode.Setup{Mode: arenamode.Name, Seed: 1, Parts: mode.Pack(arenamode.Setup{Exam: "midterm", Robot: "my-robot"})}
}

// school has an exam of short rounds against one hidden opponent, whom the match "duel" seats too.
func school() *content.Project {
	return contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(ownSource, content.Script(studentCode))
		c.Set("/robots/pacer/source", content.Script(rivalCode))
		c.Set("/exams/midterm/opponents", []content.Opponent{{Robot: "pacer", Hidden: true}})
		c.Set("/exams/midterm/seed", 987654321)
		c.Set("/exams/midterm/rounds", 200)
		c.Set("/exams/midterm/rules/health", 15)
		c.Set("/matches/duel/rules/health", 15)
	})
}

func examOf(t *testing.T, project *content.Project, code string) arena.Match {
	t.Helper()
	exam, err := arena.ExamOf(project, project.Exams.Find("midterm"), locale.English)
	if err != nil {
		t.Fatal(err)
	}
	return exam.Match(arena.Entrant{Name: "kim", File: "/home/SECRET/kim.js", Source: code})
}

func encoded(t *testing.T, recording *replay.Recording) []byte {
	t.Helper()
	data, err := recording.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func forStudent(t *testing.T, exam arena.Match, troubled bool) []byte {
	t.Helper()
	recording, err := arenamode.ForStudent(t.Context(), exam, troubled)
	if err != nil {
		t.Fatal(err)
	}
	return encoded(t, recording)
}

func momentOf(t *testing.T, start *content.NamedStart) []byte {
	t.Helper()
	data, err := base64.StdEncoding.DecodeString(start.Moment)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wantNoSecret also looks inside the file's named starts, and verifies it.
func wantNoSecret(t *testing.T, data []byte) *replay.Recording {
	t.Helper()
	recording, err := replay.Decode(modes(), data)
	if err != nil {
		t.Fatal(err)
	}
	plain := unpacked(t, data)
	for _, start := range recording.Project.Starts {
		plain += unpacked(t, momentOf(t, start))
	}
	for _, secret := range []string{"SECRET", gradingSeed} {
		if at := strings.Index(plain, secret); at >= 0 {
			t.Errorf("the file holds %q", plain[max(0, at-60):at+len(secret)])
		}
	}
	if result, err := recording.Verify(); err != nil || result.Difference != 0 {
		t.Errorf("it plays as %+v, %v", result, err)
	}
	return recording
}

func played(t *testing.T, recording *replay.Recording) (frames []arena.Frame, last *arenamode.Game) {
	t.Helper()
	tape, err := recording.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer tape.Close()
	for tape.Ahead() {
		tape.Forward()
		frames = append(frames, tape.Game().(*arenamode.Game).Frame)
	}
	last = tape.Game().Clone().(*arenamode.Game)
	middle := len(frames) / 2
	if tape.Seek(middle + 1); !reflect.DeepEqual(tape.Game().(*arenamode.Game).Frame.Tanks, frames[middle].Tanks) {
		t.Error("seeking gives another frame")
	}
	return frames, last
}

func TestAStudentsReplayIsTheSameFileWhateverTheGradingSeed(t *testing.T) {
	exam := examOf(t, school(), studentCode)
	data := forStudent(t, exam, false)
	wantNoSecret(t, data)
	exam.Setup.Seed = 1
	if !bytes.Equal(forStudent(t, exam, false), data) {
		t.Error("the file tells something of the seed")
	}
}

func TestRecordedMovesPlayAsTheCodeDidAndOnlyTheStudentIsDebugged(t *testing.T) {
	exam := examOf(t, school(), studentCode)
	recording := wantNoSecret(t, forStudent(t, exam, false))
	exam.Exam, exam.Setup = false, arenamode.SetupIn(recording.Setup).Given.Setup
	whole, err := arenamode.Record(t.Context(), exam)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := played(t, whole)
	got, last := played(t, recording)
	if len(got) != len(want) || len(last.Rounds) != arenamode.RecordedRounds {
		t.Fatalf("got %d steps in %d rounds, want %d", len(got), len(last.Rounds), len(want))
	}
	printed := 0
	for i, frame := range got {
		if !reflect.DeepEqual(frame.Tanks, want[i].Tanks) || !reflect.DeepEqual(frame.Bullets, want[i].Bullets) {
			t.Fatalf("step %d differs", i)
		}
		if frame.Scripts != nil && !reflect.DeepEqual(frame.Scripts, []arena.ScriptState{want[i].Scripts[0], {}}) {
			t.Fatalf("step %d has the scripts at %+v", i, frame.Scripts)
		}
		for _, note := range frame.Notes {
			if printed++; note.Seat != 0 {
				t.Fatalf("the opponent says %v", note.Message)
			}
		}
	}
	if printed == 0 {
		t.Error("the student's code printed nothing")
	}
	bound := arenamode.Coded(recording.Mode.Scripts.Debugged(recording.Setup, school()))
	if len(bound) != 1 || bound[0].Robot != "my-robot" {
		t.Errorf("the debugger would follow %+v", bound)
	}
}

func TestAStudentsReplayShowsTheirMistakeAndNotAnOpponents(t *testing.T) {
	const endless = "function f() { f(); }\nprototype.onIdle = function () { this.turnRight(90); f(); };"
	exam := examOf(t, school(), endless)
	exam.Entrants = append(exam.Entrants, exam.Entrants[1], arena.Entrant{Name: "broken", Source: "SECRET SECRET"})
	_, last := played(t, wantNoSecret(t, forStudent(t, exam, true)))
	if own := last.Errors[0]; !last.Over() || !own.Disqualifies() || own.Line != 1 || last.Match.Entrants[3].Fault == nil {
		t.Errorf("it ends with %v", last.Errors)
	}

	const rare = `if (Math.random() < 0.1) { throw new Error("rare"); }` + "\n" + studentCode
	if _, last = played(t, wantNoSecret(t, forStudent(t, examOf(t, school(), rare), true))); last.Errors[0] == nil {
		t.Error("no round shows a mistake that is made in one of ten")
	}
}

func TestAMatchThatEditsDoNotReachIsNotReplayedWithThem(t *testing.T) {
	a := open(t, school(), mode.Setup{
		Mode: arenamode.Name, Parts: mode.Pack(arenamode.Setup{Given: new(examOf(t, school(), studentCode))}),
	})
	defer a.Close()
	a.set(ownSource, content.Script("// new"))
	wantMessage(t, a.Redo(), "edits do not reach")
	if a.Timeline().Edited {
		t.Error("the timeline offers to replay the edit")
	}
}

func TestNoReplayFromTheTimelineHoldsAnExamsSecrets(t *testing.T) {
	report := arenamode.Setup{Given: new(examOf(t, school(), studentCode))}
	for name, setup := range map[string]mode.Setup{
		"an exam":                       sitting(),
		"a student's report":            {Mode: arenamode.Name, Parts: mode.Pack(report)},
		"a match with a hidden robot":   {Mode: arenamode.Name, Parts: mode.Pack(arenamode.Setup{Match: "duel"})},
		"a boss fight after the report": {Mode: bossmode.Name, Parts: mode.Pack(report)},
	} {
		t.Run(name, func(t *testing.T) {
			a := open(t, school(), setup)
			defer a.Close()
			a.pilot("idle", 20)
			a.set("/robots/pacer/source", content.Script(rivalCode+"// SECRET too"))
			a.pilot("idle", 20)
			wantNoSecret(t, encoded(t, a.Recording()))
		})
	}
}

func TestAStartOfAnExamHoldsNoSecretAndLeadsToItsMoment(t *testing.T) {
	a := open(t, school(), sitting())
	defer a.Close()
	for a.arena().Round == 0 || a.arena().Frame.Turn < 7 {
		a.pilot("", 1)
	}
	a.saveStart("second")
	plain := unpacked(t, momentOf(t, a.project.Starts[0]))
	if strings.Contains(plain, "SECRET") || strings.Contains(plain, gradingSeed) {
		t.Errorf("the start holds %s", plain)
	}
	from := open(t, a.project, mode.Setup{Mode: arenamode.Name, Start: "second"})
	defer from.Close()
	if from.Game().Checksum() != a.Game().Checksum() {
		t.Errorf("it leads to %v", from.Game().Clock())
	}
	wantNoSecret(t, encoded(t, from.Recording()))

	report := open(t, school(), mode.Setup{Mode: arenamode.Name, Parts: mode.Pack(arenamode.Setup{Given: a.arena().Match})})
	defer report.Close()
	_, err := report.NamedStart()
	wantMessage(t, err, "Debug a copy")
}

func TestNoReplayHoldsAPathOfTheAuthor(t *testing.T) {
	a := duel(t)
	link := func() {
		a.change(func(c *content.Change) {
			c.Set(c.Add(content.PicturesPath).Join("link"), "/home/SECRET/hero.png")
			m := c.Project().Maps[0]
			c.Set(content.MapPath(m.ID).Join("source"), content.MapSource{File: "/home/SECRET/cave.tmx", Cells: m.Cells})
		})
	}
	link()
	a.words("basic")
	wantNoSecret(t, encoded(t, a.Recording()))

	// An earlier version stored its starts with the paths in them.
	a.saveStart("stored")
	stored := unpacked(t, momentOf(t, a.project.Starts[0]))
	stored = strings.Replace(stored, `"project":{`, `"project":{"pictures":[{"id":"p","link":"/home/SECRET/old.png"}],`, 1)
	a.set("/starts/stored/moment", base64.StdEncoding.EncodeToString(packed(stored)))
	a = open(t, a.project, mode.Setup{Mode: rpgmode.Name, Seed: 1, Start: "stored"})
	a.words("basic")
	wantNoSecret(t, encoded(t, a.Recording()))

	why := locale.At("/home/SECRET/c.js", locale.M("replay.damaged"))
	unread := &arena.Note{Kind: arena.NoteDisqualified, Seat: 2, Message: why}
	battle := arena.Match{Setup: arena.SetupOf(school().Matches[0], 1), Entrants: []arena.Entrant{
		{Name: "a", File: "/home/SECRET/a.js", Source: studentCode},
		{Name: "b", File: "../SECRET/b.js"},
		{Name: "c", Fault: unread},
	}}
	a = open(t, content.Starter(), mode.Setup{Mode: arenamode.Name, Parts: mode.Pack(arenamode.Setup{Given: &battle})})
	defer a.Close()
	wantNoSecret(t, encoded(t, a.Recording()))
}

func TestAStartThatNoLongerPlaysIsAProblem(t *testing.T) {
	project := school()
	for id, setup := range map[content.ID[content.NamedStart]]mode.Setup{
		"walk": {Mode: rpgmode.Name}, "fight": {Mode: bossmode.Name}, "exam": sitting(),
		"sparring": {Mode: arenamode.Name, Parts: mode.Pack(arenamode.Setup{Match: "melee"})},
	} {
		a := open(t, project, setup)
		a.pilot(mode.Skilled, 5)
		a.saveStart(id)
		a.Close()
		project = a.project
	}
	checker := replay.NewChecker(modes())
	for name, breaks := range map[string]func(*content.Change){
		"nothing": func(*content.Change) {},
		"boss":    func(c *content.Change) { c.Set("/bosses", []content.Boss{}) },
		"map":     func(c *content.Change) { c.Remove(content.MapPath(project.Defaults.Map)) },
		"exam":    func(c *content.Change) { c.Remove("/exams/midterm") },
		"robots":  func(c *content.Change) { c.Set("/robots", []content.Robot{}) },
		"damage":  func(c *content.Change) { c.Set("/starts/walk/moment", "H4sI") },
	} {
		edited := contenttest.Edited(project, breaks)
		reported := map[content.Path]bool{}
		for _, problem := range checker.Problems(t.Context(), edited) {
			reported[problem.Path] = problem.Severity == content.Error
		}
		unplayable := 0
		for _, start := range edited.Starts {
			tape, err := replay.Start(modeOf(mode.Name(start.Mode)), edited, mode.Setup{
				Mode: mode.Name(start.Mode), Start: start.ID,
			})
			if err == nil {
				tape.Close()
			} else {
				unplayable++
			}
			if got := reported[content.StartsPath.Join(string(start.ID))]; got != (err != nil) {
				t.Errorf("with %s broken, %s is reported: %v, and plays with the error %v", name, start.ID, got, err)
			}
		}
		if (unplayable == 0) != (name == "nothing") {
			t.Errorf("with %s broken, %d starts do not play", name, unplayable)
		}
	}
}
