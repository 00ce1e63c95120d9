package robotpane

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/script"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/codeeditor"
	"playbench/widgets/controls"
)

const (
	// typingPause is how long the keys rest before the text goes to the document, and so to the fight.
	typingPause = 600 * time.Millisecond
	// longestHold bounds that wait for one who never pauses, so that recovery has the text in time.
	longestHold = 3 * time.Second
	// burstGap is the rest that ends an undo step.
	burstGap = 2 * time.Second
)

// codeView edits a robot's JavaScript. It holds typing back until a pause,
// because each edit of the document restarts the round.
type codeView struct {
	env       *pane.Env
	checking  *background.Job
	checker   worker.Worker
	editor    *codeeditor.Editor
	reference *reference
	link      *linkBar
	root      *fyne.Container

	robot robotID
	// source is the document's text as last seen. The editor's differs from it only while held.
	source  content.Script
	mistake *script.SyntaxError

	// held runs while there is typing that the document lacks.
	held               *time.Timer
	heldSince, lastKey time.Time

	// changed tells the debugger of typing, a syntax error or other breakpoints.
	changed func()
}

func newCodeView(env *pane.Env) *codeView {
	v := &codeView{env: env, checking: background.NewJob(env.Post), editor: NewEditor(env.Tr), link: newLinkBar(env)}
	v.editor.MaxBytes = content.MaxScriptBytes
	v.editor.Complete = func(before string) []codeeditor.Completion { return completions(env.Tr, before, v.editor) }
	v.editor.OnChanged = v.hold
	v.editor.OnUndo = func() { env.Report(env.Doc.Undo()) }
	v.editor.OnRedo = func() { env.Report(env.Doc.Redo()) }
	v.editor.OnBreakpoints = func() { v.changed() }
	v.reference = newReference(env.Tr, v.editor)
	v.root = container.NewBorder(v.link.root, nil, nil, v.reference.root, v.editor)
	env.Doc.OnCommit(v.commit)
	return v
}

// NewEditor returns an editor for a robot's code, which knows nothing of the project.
func NewEditor(tr *locale.Translator) *codeeditor.Editor {
	return codeeditor.New(codeeditor.Labels{
		Undo: tr.T("robot.editor.undo"), Redo: tr.T("robot.editor.redo"),
		Cut: tr.T("robot.editor.cut"), Copy: tr.T("robot.editor.copy"), Paste: tr.T("robot.editor.paste"),
		SelectAll: tr.T("robot.editor.select-all"), Find: tr.T("robot.editor.find"),
		ReplaceWith: tr.T("robot.editor.replace-with"), Replace: tr.T("robot.editor.replace"),
		ReplaceAll: tr.T("robot.editor.replace-all"), Suggest: tr.T("robot.editor.suggest"),
		Comment: tr.T("robot.editor.comment"), Breakpoint: tr.T("robot.editor.breakpoint"),
	})
}

// tools is the view's own buttons, for the header.
func (v *codeView) tools() fyne.CanvasObject {
	find := &widget.Button{Icon: theme.SearchIcon(), Importance: widget.LowImportance, OnTapped: v.editor.Find}
	reference := &widget.Button{Text: v.env.Tr.T("robot.reference"), Icon: theme.HelpIcon(), Importance: widget.LowImportance}
	reference.OnTapped = func() {
		controls.SetVisible(v.reference.root, !v.reference.root.Visible())
		v.root.Refresh()
	}
	return container.NewHBox(find, reference)
}

// forget drops the robot, and any typing, when another project is opened.
func (v *codeView) forget() {
	v.release()
	v.robot = ""
}

func (v *codeView) show(robot *content.Robot) {
	v.editor.SetReadOnly(robot.Link != "" || robot.Blocks != nil)
	source := robot.Code()
	if v.link.show(robot) {
		v.root.Refresh()
	}
	switch {
	case robot.ID != v.robot:
		v.release()
		v.robot, v.mistake = robot.ID, nil
		v.editor.Load(string(source))
		v.editor.SetBreakpoints(arenamode.SetupIn(v.env.Play.Setup()).Breakpoints[robot.ID])
	case source != v.source:
		v.release()
		v.editor.SetText(string(source))
	default:
		return
	}
	v.source = source
	v.check()
}

// hold notes a key, and puts off the commit.
func (v *codeView) hold() {
	if time.Since(v.lastKey) > burstGap {
		v.env.Doc.Seal()
	}
	v.lastKey = time.Now()
	if v.held == nil {
		v.heldSince = v.lastKey
		v.held = time.AfterFunc(typingPause, func() { v.env.Post(v.commit) })
		v.changed()
	} else if time.Since(v.heldSince) < longestHold {
		v.held.Reset(typingPause)
	}
}

// editing reports that the view holds typing which the fight has not got.
func (v *codeView) editing() bool { return v.held != nil }

// release stops holding, and reports whether anything was held.
func (v *codeView) release() bool {
	if v.held == nil {
		return false
	}
	v.held.Stop()
	v.held = nil
	return true
}

// commit puts held typing into the document, whether or not it parses, so that it is saved.
func (v *codeView) commit() {
	if !v.release() || v.env.Doc.Project().Robots.Find(v.robot) == nil {
		return
	}
	before, path := v.source, sourcePath(v.robot)
	v.source = content.Script(v.editor.Text())
	// This comes first so that the breakpoints move before the new code can pass one.
	v.check()
	label := locale.M("robot.undo.typing")
	err := v.env.Doc.DoMerged("code "+string(path), label, func(c *content.Change) { c.Set(path, v.source) })
	if err != nil {
		// The text stays in the editor, and the next key offers it again.
		v.source = before
		v.env.Report(err)
	}
}

// check finds syntax errors in a worker process, where no script, however long or strange, can hold up the keys.
func (v *codeView) check() {
	source := string(v.source)
	var mistake *script.SyntaxError
	v.checking.Start(func(ctx context.Context) (err error) {
		mistake, err = v.checker.Check(ctx, source)
		return err
	}, func(error) { // Problems tells of a check that does not finish.
		// Typing since has moved the lines, and will be checked in turn.
		if v.held != nil {
			return
		}
		v.mistake = mistake
		var marks []codeeditor.Mark
		if mistake != nil {
			marks = []codeeditor.Mark{{Line: mistake.Line, Column: mistake.Column, Message: v.env.Tr.Message(mistake.Message)}}
		}
		v.editor.SetMarks(marks)
		v.changed()
	})
	v.changed()
}
