package gradebook_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

const (
	sitter  = "prototype.onIdle = function () {};"
	shooter = "prototype.onIdle = function () { this.turnTurretRight(360); };\n" +
		"prototype.onEnemySpot = function () { this.shoot(3); };"
	driver = "prototype.onIdle = function () { this.moveForwards(1000); };"
	faulty = "prototype.onIdle = function () {\n  this.fly(3);\n};"
)

var english = locale.New(locale.English)

// teacher has a course of two tasks: drive, of weight 1 and due on 2 March, and an exam of 30 marks and weight 3.
type teacher struct {
	*gradebook.Class
	t       *testing.T
	project *content.Project
	folder  string
}

func newTeacher(t *testing.T) *teacher {
	t.Helper()
	c := content.Starter().Change()
	c.Set("/robots/target/source", content.Script("var hiddenSecret = 1;\n"+sitter))
	c.Set("/exams/midterm/opponents", []content.Opponent{{Robot: "pacer"}, {Robot: "target", Hidden: true}})
	c.Set("/robots/pacer/source", content.Script(sitter))
	c.Set("/exams/midterm/playOn", false)
	c.Set("/exams/midterm/rounds", 1)
	drive := c.Add("/tasks")
	c.Set(drive.Join("name"), locale.Plain("Drive"))
	c.Set(drive.Join("deadline"), "2026-03-02")
	c.Set(drive.Join("tries"), 1)
	exam := c.Add("/tasks")
	c.Set(exam.Join("name"), locale.Plain("Exam"))
	c.Set(exam.Join("kind"), content.TaskExam)
	c.Set(exam.Join("exam"), "midterm")
	c.Set(exam.Join("weight"), content.Whole(3))
	a := &teacher{Class: gradebook.NewClass(), t: t, project: c.Project(), folder: t.TempDir()}
	a.SetList(classlist.List{{Number: "003", Name: "Lee"}, {Number: "001", Name: "Kim"}, {Number: "002", Name: "=Park"}})
	return a
}

func march(day int) time.Time { return time.Date(2026, 3, day, 12, 0, 0, 0, time.Local) }

func (a *teacher) check(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *teacher) receive(name, code string, day int) {
	a.t.Helper()
	file := filepath.Join(a.folder, name)
	a.check(os.WriteFile(file, []byte(code), 0o600))
	a.check(os.Chtimes(file, march(day), march(day)))
}

// receiveCourse takes a hand-in with some code for each of the first tasks.
func (a *teacher) receiveCourse(name, student string, day int, code ...string) {
	a.t.Helper()
	given, err := a.project.HandOutCourse()
	a.check(err)
	given.Student = &content.Student{Name: student, HandedIn: march(day).Format(time.RFC3339)}
	for i, source := range code {
		robot := given.AnswerTo(given.Tasks[i].ID)
		robot.Source, robot.Blocks = content.Script(source), nil
	}
	_, err = disk.WriteProject(filepath.Join(a.folder, name+content.Extension), given)
	a.check(err)
}

func (a *teacher) course() gradebook.Course { return gradebook.CourseOf(a.project, english) }
func (a *teacher) sheet() *gradebook.Sheet  { return a.Sheet(a.course()) }
func (a *teacher) exam() gradebook.TaskID   { return a.project.Tasks[1].ID }

// grade goes through the file of marks too, and returns how many robots were played.
func (a *teacher) grade() int {
	a.t.Helper()
	folders := []gradebook.Folder{{Path: a.folder, Task: a.course().ForScripts()}}
	grading, played, err := gradebook.Grade(a.t.Context(), a.Grading, folders, a.course(), contest.Options{Jobs: 1})
	a.check(err)
	a.SetGrading(grading)
	data, err := gradebook.Stored{Classes: []*gradebook.Class{a.Class}}.Encode()
	a.check(err)
	kept, err := gradebook.Decode(data)
	a.check(err)
	a.Class = kept.Classes[0]
	return played
}

func figures(sheet *gradebook.Sheet) string {
	var rows []string
	for _, row := range sheet.Rows {
		line := row.Student.Name
		for _, cell := range row.Cells {
			line += " " + gradebook.Figure(cell.Marks)
		}
		rows = append(rows, line+" = "+gradebook.Figure(row.Total))
	}
	return strings.Join(rows, ", ")
}

func (a *teacher) has(want string) {
	a.t.Helper()
	if got := figures(a.sheet()); got != want {
		a.t.Errorf("the marks are %s, want %s", got, want)
	}
}

func TestEachStudentHasOneRowInWhichTheLatestCountsUnlessAnotherIsPicked(t *testing.T) {
	a := newTeacher(t)
	a.receive("kim_최종.js", "", 1)
	a.receive("kim.js", shooter, 2)
	a.receive("robot.js", shooter, 1)
	a.grade()
	a.has("Lee 0 0 = 0, Kim 0 30 = 100, =Park 0 0 = 0")
	sheet := a.sheet()
	if len(sheet.Doubtful()) != 1 || sheet.Mean() != 33.33 {
		t.Fatalf("the mean is %v, and doubtful are %v", sheet.Mean(), sheet.Doubtful())
	}
	a.SetOwner(sheet.Doubtful()[0].ID(), "003 Lee")
	a.SetNote("001 Kim", a.exam(), gradebook.Note{Pick: sheet.Rows[1].Cells[1].Answers[1].HandIn.ID()})
	a.grade()
	a.has("Lee 0 30 = 100, Kim 0 0 = 0, =Park 0 0 = 0")
}

func TestNotesMadeWithoutAListFollowTheStudentOntoIt(t *testing.T) {
	a := newTeacher(t)
	a.SetList(nil)
	for day, name := range []string{"kim.js", "kim_최종.js", "kim (1).js", "이수정.js", "lee.js", "park.js"} {
		a.receive(name, shooter, day+1)
	}
	a.grade()
	a.SetNote("kim", a.exam(), gradebook.Note{Override: new(15.0)})
	a.has("kim 0 15 = 50, lee 0 30 = 100, park 0 30 = 100, 이수정 0 30 = 100")
	a.SetList(classlist.List{{Number: "7", Name: "Kim"}})
	a.has("Kim 0 15 = 50")
	a.SetList(classlist.List{{Number: "7", Name: "Choi"}})
	a.has("Choi 0 0 = 0")
}

func TestWorkIsLateFromTheFirstTimeThatItsCodeCame(t *testing.T) {
	a := newTeacher(t)
	a.Late = gradebook.LateRule{PerDay: 10, Floor: 50}
	a.receiveCourse("a", "Kim", 2, driver)
	a.receiveCourse("b", "Lee", 4, driver, shooter)
	a.receiveCourse("c", "Park", 20, driver)
	a.grade()
	a.has("Lee 80 30 = 95, Kim 100 0 = 25, =Park 50 0 = 12.5")
	a.receiveCourse("a", "Kim", 9, driver, shooter)
	a.SetNote("002 =Park", a.project.Tasks[0].ID, gradebook.Note{Excused: true})
	a.grade()
	a.has("Lee 80 30 = 95, Kim 100 30 = 100, =Park 100 0 = 25")
}

func TestACourseSiteSaysWhatIsLate(t *testing.T) {
	a := newTeacher(t)
	a.Late.PerDay, a.project.Tasks[1].Deadline = 50, "2026-03-02"
	a.receive("kim_77_5001_robot.js", shooter, 20)
	a.receive("lee_LATE_78_5002_robot.js", shooter, 1)
	a.receive("Tanks_park_attempt_2026-03-02-10-15-00_robot.js", shooter, 20)
	a.grade()
	a.has("Lee 0 15 = 50, Kim 0 30 = 100, =Park 0 30 = 100")
}

func TestGradingAgainPlaysOnlyWhatChangedAndKeepsTheTeachersWord(t *testing.T) {
	a := newTeacher(t)
	a.receiveCourse("a", "Kim", 1, driver, shooter)
	a.receiveCourse("b", "Lee", 1, driver, faulty)
	played := []int{a.grade()}
	a.SetNote("003 Lee", a.exam(), gradebook.Note{Override: new(6.0), Comment: "See me"})
	a.project.Exams[0].Name = locale.Plain("Renamed")
	played = append(played, a.grade())
	a.receiveCourse("b", "Lee", 1, driver, shooter+"\n")
	played = append(played, a.grade())
	a.project.Exams[0].Seed++
	if columns := a.sheet().Columns; columns[0].Stale || !columns[1].Stale {
		t.Errorf("the columns are %+v", columns)
	}
	a.check(os.RemoveAll(a.folder))
	played = append(played, a.grade())
	a.has("Lee 100 6 = 40, Kim 100 30 = 100, =Park 0 0 = 0")
	if !slices.Equal(played, []int{3, 0, 1, 2}) || a.sheet().Rows[0].Cells[1].Note.Comment != "See me" {
		t.Errorf("it played %v robots", played)
	}
}

func TestTheCommonestErrorCountsEachStudentOnce(t *testing.T) {
	a := newTeacher(t)
	a.receiveCourse("a", "Kim", 1, faulty, faulty)
	a.receiveCourse("b", "Lee", 1, driver, "\n\n"+faulty)
	a.grade()
	mistakes := a.sheet().Mistakes(english)
	if len(mistakes) != 2 || !strings.Contains(mistakes[0].Text, "fly") || fmt.Sprint(mistakes[0].Places) != "[{0 1} {1 0}]" ||
		!strings.HasPrefix(mistakes[1].Text, "Drive: Missed") {
		t.Errorf("got %+v", mistakes)
	}
}

func TestAnExportIsInTheListsOrderAndReplacesOnlyAnExport(t *testing.T) {
	a := newTeacher(t)
	a.receive("kim.js", shooter, 1)
	a.grade()
	a.SetNote("001 Kim", gradebook.WholeCourse, gradebook.Note{Comment: "=1+1"})
	book, csv := filepath.Join(t.TempDir(), "a.xlsx"), filepath.Join(t.TempDir(), "a.csv")
	for _, file := range []string{book, csv, book, csv} {
		a.check(a.sheet().Export(file, english))
	}
	file, err := excelize.OpenFile(book)
	a.check(err)
	rows, _ := file.GetRows("Gradebook")
	const want = "[[Number Name Drive (100) Exam (30) Total Comment Remarks] [003 Lee  0 0  Exam: Nothing handed in] " +
		"[001 Kim  30 100 =1+1] [002 =Park  0 0  Exam: Nothing handed in]]"
	if text, _ := os.ReadFile(csv); fmt.Sprint(rows) != want || !bytes.Contains(text, []byte("001,Kim,,30,100,'=1+1,")) {
		t.Errorf("got %v and %s", rows, text)
	}
	a.receive("list.csv", "Number,Name,Total\n1,Kim,3\n", 1)
	if a.sheet().Export(filepath.Join(a.folder, "list.csv"), english) == nil {
		t.Error("it replaced the class list")
	}
}

// everythingIn is the text of all files in a folder, unpacked.
func everythingIn(t *testing.T, folder string) (names []string, text string) {
	t.Helper()
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		data, _ := os.ReadFile(filepath.Join(folder, file.Name()))
		if packed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, _ = io.ReadAll(packed)
		}
		names, text = append(names, file.Name()), text+string(data)
	}
	return names, text
}

func TestFeedbackHoldsAStudentsOwnAndNothingOfAnybodyElses(t *testing.T) {
	a := newTeacher(t)
	a.receiveCourse("a", "Kim", 1, driver, "// </li><script>alert('kimSecret')</script>\n"+faulty)
	a.receive("lee.js", "// leeSecret\n"+shooter, 1)
	a.List[2].Name = "../Park"
	a.grade()
	a.SetNote("001 Kim", a.exam(), gradebook.Note{Comment: "<b>Good</b> start"})
	out := t.TempDir()
	write := func() { a.check(a.sheet().WriteFeedback(t.Context(), out, "Tanks", english, func(int, int) {})) }
	write()
	names, all := everythingIn(t, filepath.Join(out, "001 Kim"))
	page, _ := os.ReadFile(filepath.Join(out, "001 Kim", gradebook.FeedbackPage))
	for _, want := range []string{"100 of 100", "met in 1 of 1", "&lt;b&gt;Good", "&lt;script&gt;", "Line 3: ",
		`faulty">  this.fly`} {
		if !bytes.Contains(page, []byte(want)) || bytes.Contains(page, []byte("<script")) {
			t.Errorf("%q is not in %s", want, page)
		}
	}
	for _, secret := range []string{"leeSecret", "Lee", "hiddenSecret", a.folder} {
		if strings.Contains(all, secret) || len(names) != 3 || strings.Count(all, "kimSecret") < 2 {
			t.Errorf("%v hold %q", names, secret)
		}
	}
	a.SetOwner(a.sheet().Rows[0].Cells[1].HandIn.ID(), "002 ../Park")
	write()
	if names, all := everythingIn(t, filepath.Join(out, "003 Lee")); strings.Contains(all, "leeSecret") {
		t.Errorf("%v still hold another's code", names)
	}
	if names, _ := everythingIn(t, out); fmt.Sprint(names) != "[001 Kim 002 .._Park 003 Lee]" {
		t.Errorf("the folders are %q", names)
	}
}

func TestMarksOfEarlierFormatsOpenUnderTheTaskThatSetsTheirExam(t *testing.T) {
	for file, want := range map[string]string{
		"testdata/marks-1.json": "kim 0 0 = 0, lee 0 25.42 = 25.42",
		"testdata/marks-2.json": "kim 0 7.62 = 25.4, lee 0 1.34 = 4.47",
	} {
		a := newTeacher(t)
		data, _ := os.ReadFile(file)
		kept, err := gradebook.Decode(data)
		a.check(err)
		a.Class = kept.Classes[0]
		a.Follow(a.course())
		a.has(want)
		if cell := a.sheet().Rows[1].Cells[1]; !cell.HasRobot() || cell.Remark(english, a.sheet().Columns[1]) == "" {
			t.Errorf("%s has lost %+v", file, cell)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range []string{"testdata/marks-1.json", "testdata/marks-2.json"} {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		kept, _ := gradebook.Decode(data)
		for _, class := range kept.Classes {
			if sheet := class.Sheet(nil); len(sheet.Table(english)) != 1+len(sheet.Rows) {
				t.Errorf("the table of %+v has lost a row", sheet)
			}
		}
	})
}

func TestACopyOfAnEarlierHandInIsFoundAndAPairIsListedOnce(t *testing.T) {
	const original = `var way = 1, seen = 0;
		prototype.onIdle = function () { this.setTurnRight(33 * way); this.moveForwards(81 * way); if (seen > 4) way = -way; };
		prototype.onHit = function () { seen++; while (this.getHp() < 17) this.moveBackwards(Math.abs(this.getX() - 411)); };`
	a := newTeacher(t)
	a.receive("Kim.js", original, 1)
	a.receive("Kim final.js", sitter, 3)
	a.receive("Lee.js", strings.ReplaceAll(original, "way", "side"), 2)
	a.receive("Lee final.js", strings.ReplaceAll(original, "seen", "hits"), 3)
	a.grade()
	var pairs []string
	for _, found := range a.sheet().Likenesses(locale.English) {
		pairs = append(pairs, found.Programs[0].Name+" and "+found.Programs[1].Name)
	}
	if !slices.Equal(pairs, []string{"003 Lee and 001 Kim (Kim)"}) {
		t.Errorf("got %q", pairs)
	}
}
