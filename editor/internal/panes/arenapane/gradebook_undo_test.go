package arenapane

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func (a author) takes(step func() error) {
	a.t.Helper()
	if err := step(); err != nil {
		a.t.Fatal(err)
	}
}

// stored is the file of marks, and the table that is in view.
func (a author) stored() string {
	a.t.Helper()
	kept, err := a.book().marksFile.read()
	if err != nil {
		a.t.Fatal(err)
	}
	data, err := kept.Encode()
	if err != nil {
		a.t.Fatal(err)
	}
	return string(data) + fmt.Sprint(a.book().sheet.Table(a.Env.Tr))
}

func TestEveryChangeToAClassIsUndoneAndRedoneInViewAndOnDisk(t *testing.T) {
	a := open(t, tenRounds(), NewGradebook, GradebookPath)
	a.set("/exams/midterm/rounds", 1)
	states := []string{a.stored()}
	for _, change := range []func(){
		func() { a.grade(class(t)) },
		func() { a.readList("학번,이름\n301,김하늘\n303,Lee\n") },
		func() {
			a.tap("Hand-ins (3)")
			a.tap("typo.js")
			a.dialog()
			a.tap("303 Lee")
		},
		func() {
			a.tap("Marks")
			a.pick(1)
			a.enter("12.5")
		},
		func() {
			a.Env.Window.Canvas().Focus(a.book().marks.comment)
			a.enter("One bracket")
		},
		func() {
			a.tap("Weights and deadlines")
			a.Env.Window.Canvas().Focus(a.book().rules.perDay)
			a.enter("15")
		},
		func() {
			test.Tap(a.book().chooser)
			a.tap("Delete this class")
			a.tap("Delete")
		},
	} {
		change()
		states = append(states, a.stored())
	}
	for i, want := range slices.Backward(states[:len(states)-1]) {
		if a.takes(a.Env.Doc.Undo); a.stored() != want || want == states[i+1] {
			t.Fatalf("change %d is not undone, or changed nothing", i+1)
		}
	}
	for i, want := range states[1:] {
		if a.takes(a.Env.Doc.Redo); a.stored() != want {
			t.Fatalf("change %d is not redone", i+1)
		}
	}
	if !slices.Contains(a.Revealed, GradebookPath) {
		t.Error("the marks changed out of sight")
	}
}
