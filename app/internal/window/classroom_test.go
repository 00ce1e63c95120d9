package window

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/widgettest"
)

func (a *author) wantPlaying(task content.ID[content.Task], robot content.ID[content.Robot]) {
	a.t.Helper()
	setup := a.bench.Env().Play.Setup()
	if asked := arenamode.SetupIn(setup); setup.Mode != arenamode.Name || asked.Task != task || asked.Robot != robot {
		a.t.Errorf("%s plays %+v, want %s at %s", setup.Mode, asked, robot, task)
	}
}

func TestATeacherSetsATaskAndSeesWhetherItsSolutionPasses(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Classroom")
	a.see("The solution passes every try")
	a.wantPlaying("square", "square-solution")

	a.tap("Add task")
	a.see("Write a solution, to be sure")
	a.tap("Robots and blocks")
	a.tap("Motion")
	if task := a.doc.Project().Tasks.Find("task"); task.Offers("moveForwards") || !task.Offers("shoot") {
		t.Errorf("it offers %v", task.Blocks)
	}
	a.choose("Undo")
	for _, button := range widgettest.All[*widget.Button](a.bench.Pane()) {
		if button.Text == "Write a solution" {
			test.Tap(button)
		}
	}
	a.wantPlaying("task", "task-solution")
	a.bench.Reveal("/tasks/task")
	a.see("The solution does not pass. Still to do: Reach place 1")
}

func TestAStudentGivesTheirNameOncePassesATaskAndHandsInOneFile(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Classroom")
	solution := a.doc.Project().Robots.Find("square-solution").Blocks
	given, err := a.doc.Project().HandOutCourse()
	handOut := filepath.Join(a.folder, "course"+content.Extension)
	if err == nil {
		_, err = disk.WriteProject(handOut, given)
	}
	if err != nil {
		t.Fatal(err)
	}
	a.open(handOut)
	a.see("Whose work is this?")
	for _, typed := range []string{"20103", "김하늘"} {
		field := a.window.Canvas().Focused()
		test.Type(field, typed)
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
	a.see("Still to do: Reach place 1")
	a.wantPlaying("square", "my-square")
	a.bench.Reveal("/exams/midterm")
	a.bench.Reveal("/robots/dummy")
	for _, teachers := range []string{"Exams", "Grade", "Hand out", "Opponents", "Aids", "RPG"} {
		if a.says(teachers) {
			t.Errorf("a student sees %q", teachers)
		}
	}
	a.tap("Show hint 1 of 2")
	a.see("Count the tiles")

	a.bench.Env().Do("blocks.undo.type", func(c *content.Change) { c.Set("/robots/my-square/blocks", solution) })
	a.see("Passed")
	a.tap("Next task")
	a.wantPlaying("triangle", "my-triangle")
	a.tap("Hand in")
	a.see("20103_김하늘")
	file := a.answer("mine") + content.Extension
	a.tap("OK")
	handedIn, _, err := disk.ReadProject(file)
	if err != nil {
		t.Fatal(err)
	}
	if _, stamped := handedIn.Student.HandedInAt(); !stamped || handedIn.Student.Name != "김하늘" ||
		handedIn.Student.Number != "20103" || handedIn.AnswerTo("square").Code() != content.Script(solution.Compile().Source) {
		t.Errorf("the file is that of %+v", handedIn.Student)
	}

	for _, item := range a.menus.bar.Items[0].Items {
		if item.Label == a.tr.T("changes.merge.menu") {
			t.Error("a student is offered a merge")
		}
	}
	a.choose("New")
	if a.see("Starter"); a.says("Classroom") {
		t.Error("a student is offered the example that holds the solutions")
	}
	a.tap("Starter")
	a.see("Find anything")
	a.choose("Open recent", file)
	a.see("Passed") // No question stands in front of it.
	a.see("20103 김하늘")
}

func TestBlocksAreOneClickFromTheStart(t *testing.T) {
	a := launch(t, test.NewTempApp(t), Config{})
	a.tap("Program a robot")
	if len(widgettest.All[*blockcanvas.Canvas](a.window.Content())) != 1 {
		t.Error("no blocks are in view")
	}
}

func TestAnExamSetInAnEmptyProjectIsWhereItOpensAgain(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Empty project")
	a.choose("Arena")
	a.choose("Add", "Exam")
	a.choose("Save")
	path := a.answer("exam") + content.Extension
	a.choose("New")
	a.tap("Starter")
	a.bench.Play(rpgmode.Name)
	a.choose("Open recent", path)
	a.see("would earn")
	if mode := a.bench.Env().Play.Setup().Mode; mode != arenamode.Name {
		t.Errorf("it plays %s", mode)
	}
}

func TestANewBlockRobotShowsInTheTreeAndDuplicateGoesToItsSelectedBlock(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Program a robot")
	a.tap("Blocks")
	a.tap("New block robot")
	a.see("Pacer Robot 2")

	sheet, robots := widgettest.All[*blockcanvas.Canvas](a.window.Content())[0], a.doc.Project().Robots
	a.window.Canvas().Focus(sheet)
	sheet.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	a.choose("Duplicate")
	if now := a.doc.Project().Robots; len(now) != len(robots) || len(now[len(now)-1].Blocks.Stacks) != 3 {
		t.Errorf("there are %d robots, and the last is %+v", len(now), now[len(now)-1].Blocks)
	}
}
