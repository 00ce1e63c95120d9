package form

import (
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// cellGesture names the typing in a table's cell, or the drag that changes it.
const cellGesture = "table cell"

// EditCell makes an edit that is one undo step with the others of a table's cell, until [FinishCell].
func EditCell(env *pane.Env, field locale.ID, build func(*content.Change)) error {
	return env.Doc.DoMerged(cellGesture, pane.FieldEdit(field), build)
}

// FinishCell ends that step, or takes it back.
func FinishCell(env *pane.Env, keep bool) {
	if keep {
		env.Doc.Seal()
	} else {
		env.Report(env.Doc.Abandon(cellGesture))
	}
}
