package editor

import (
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/changespane"
	"playbench/runtime/content/merge"
)

// ShowChanges opens the pane that lists changes and clashes.
func (w *Workbench) ShowChanges() { w.Reveal(pane.ChangesPath) }

// ShowAnyClashes opens that pane if a merge has left clashes in the project.
func (w *Workbench) ShowAnyClashes() {
	if len(merge.Clashes(w.env.Doc.Project())) > 0 {
		w.ShowChanges()
	}
}

// Merge asks for another author's copy and its original, and merges the copy into the project.
func (w *Workbench) Merge() { changespane.AskToMerge(w.env) }

// SetUpGit offers to have the project's repository merge and compare projects through this program.
func (w *Workbench) SetUpGit() { changespane.AskToSetUpGit(w.env) }
