package editor

import (
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/panes/taskpane"
	"playbench/runtime/content"
)

// lessonsWidth is the usual width of a student's column, which takes the place of the tree.
const lessonsWidth = 280

// ForStudent reports whether the workbench was built for a class's copy. It then shows only the task, the robot and the game.
func (w *Workbench) ForStudent() bool { return w.lessons != nil }

// arrangeForStudent puts the student's parts in the place of the author's.
func (w *Workbench) arrangeForStudent() {
	w.lessons = taskpane.NewLessons(w.env, w.config.SaveAs)
	w.frame.tree, w.frame.usualTree = w.lessons.Root, lessonsWidth
	w.frame.play.Kinds = container.NewStack(w.lessons.Student)
	w.panel.Simplify()
}

// revealToStudent opens a robot, and nothing else.
func (w *Workbench) revealToStudent(path content.Path) {
	robot := content.ID[content.Robot](path.Head(2).Last())
	if path.Head(1) == "/robots" && w.env.Doc.Project().Robots.Find(robot) != nil && w.lessons.Follow(robot) {
		w.show(path)
	}
}
