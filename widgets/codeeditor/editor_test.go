package codeeditor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// open shows code in a window, with the caret where the code has "|".
func open(t testing.TB, code string) *Editor {
	t.Helper()
	test.NewTempApp(t)
	e := New(Labels{Paste: "Paste"})
	e.Complete = func(before string) []Completion {
		if !strings.HasSuffix(before, "this.") {
			return nil
		}
		return []Completion{
			{Name: "moveForwards", Label: "moveForwards(d)", Help: "Drives.", Snippet: Snippet{"moveForwards(", "100", ");"}},
			{Name: "shoot", Label: "shoot(power)", Help: "Fires.", Snippet: Snippet{"shoot(", "1", ");"}},
		}
	}
	test.NewTempWindow(t, e).Resize(fyne.NewSize(600, 400))
	before, after, _ := strings.Cut(code, "|")
	e.Load(before + after)
	e.focus()
	e.moveTo(position{}.After(before), false)
	return e
}

// press types its arguments: "<Name>" is a key, after any of "S-", "C-", "A-" and "M-".
func press(e *Editor, keys ...string) {
	for _, key := range keys {
		name, isKey := strings.CutPrefix(strings.TrimSuffix(key, ">"), "<")
		if !isKey {
			test.Type(e, key)
			continue
		}
		var modifier fyne.KeyModifier
		for prefix, m := range map[string]fyne.KeyModifier{"S-": fyne.KeyModifierShift, "C-": control, "A-": alt, "M-": command} {
			if strings.Contains(name, prefix) {
				name, modifier = strings.Replace(name, prefix, "", 1), modifier|m
			}
		}
		event, shift := &fyne.KeyEvent{Name: fyne.KeyName(name)}, &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
		switch modifier {
		case 0:
			e.TypedKey(event)
		case fyne.KeyModifierShift:
			e.KeyDown(shift)
			e.TypedKey(event)
			e.KeyUp(shift)
		default:
			e.TypedShortcut(&desktop.CustomShortcut{KeyName: event.Name, Modifier: modifier})
		}
	}
}

// expect compares the text, with "|" for the caret or "«" and "»" round the selection.
func expect(t *testing.T, e *Editor, want string) {
	t.Helper()
	span, middle := e.selection(), "|"
	if !span.Empty() {
		middle = "«" + e.SelectedText() + "»"
	}
	got := e.buffer.Slice(textRange{To: span.From}) + middle + e.buffer.Slice(between(span.To, e.buffer.End()))
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeys(t *testing.T) {
	for name, c := range map[string]struct{ start, keys, want string }{
		"a block indents and its brace returns":  {"|", "if(a){ <Return> b; <Return> }", "if(a){\n  b;\n}|"},
		"Return parts a pair of braces":          {"  f{|}", "<Return>", "  f{\n    |\n  }"},
		"a brace in a comment does not indent":   {"a // {|", "<Return>", "a // {\n|"},
		"a comment after a brace still indents":  {"{ // a|", "<Return>", "{ // a\n  |"},
		"Return before code keeps its indent":    {"  |a", "<Return>", "  \n  |a"},
		"Return inside the indent keeps it too":  {"|  a", "<Return>", "\n|  a"},
		"Backspace removes one indent":           {"    |a", "<BackSpace>", "  |a"},
		"Backspace removes a whole syllable":     {"한글|", "<BackSpace>", "한|"},
		"Delete joins lines":                     {"a|\nb", "<Delete>", "a|b"},
		"Down keeps its column past Hangul":      {"abcd|\nx\n한글말", "<Down> <Down>", "abcd\nx\n한글|말"},
		"Home goes to the code, then the margin": {"  ab|", "<Home> <S-Home>", "«  »ab"},
		"words are stepped over and selected":    {"|this.go(1)", "<C-Right> <C-Right> <C-S-Right>", "this.«go»(1)"},
		"Command moves as on a Mac":              {"a\nb|c\nd", "<M-Right> <M-S-Up>", "«a\nbc»\nd"},
		"a word is erased":                       {"a long|", "<C-BackSpace>", "a |"},
		"typing replaces the selection":          {"a|b\ncd", "<S-Down> x", "ax|d"},
		"Left leaves a selection at its start":   {"a|bc", "<S-End> <Left>", "a|bc"},
		"Tab indents the selected lines":         {"|a\nb\nc", "<S-Down> <S-Down> <Tab>", "«  a\n  b\n»c"},
		"Shift+Tab takes an indent away":         {"    a|b", "<S-Tab>", "  a|b"},
		"lines are commented out":                {"|  a\nb", "<C-S-End> <C-/>", "«  // a\n// b»"},
		"and back in":                            {"  // a|", "<C-/>", "  a|"},
		"a line moves up":                        {"a\nb|\nc", "<A-Up> <A-Up>", "b|\na\nc"},
		"a line moves down":                      {"a|\nb", "<A-Down> <A-Down>", "b\na|"},
		"a completion selects its argument":      {"|", "this.sh <Return>", "this.shoot(«1»);"},
		"its closers are typed over":             {"|", "this.sh <Tab> f(3));", "this.shoot(f(3));|"},
		"the middle of a name is matched":        {"|", "this.forw <Return>", "this.moveForwards(«100»);"},
		"arrows choose a completion":             {"|", "this. <Down> <Return>", "this.shoot(«1»);"},
		"a corrected name keeps its arguments":   {"this.sh|ot(3)", "<C-Space> <Return>", "this.shoot|(3)"},
		"Escape closes the list":                 {"|", "this. <Escape> <Return>", "this.\n|"},
		"typing through the list changes none":   {"|", "this.shoot(2); <Return>", "this.shoot(2);\n|"},
		"comments get no list":                   {"// |", "this. <Return>", "// this.\n|"},
	} {
		t.Run(name, func(t *testing.T) {
			e := open(t, c.start)
			press(e, strings.Fields(c.keys)...)
			expect(t, e, c.want)
		})
	}
}

func TestTheClipboardCarriesTextAndMendsLineEnds(t *testing.T) {
	e := open(t, "one\ntw|o\n")
	e.TypedShortcut(&fyne.ShortcutCut{})
	press(e, "<Up>")
	e.TypedShortcut(&fyne.ShortcutPaste{})
	expect(t, e, "two\n|one\n")

	fyne.CurrentApp().Clipboard().SetContent("가\r\n나")
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
	items := e.menu().Items
	items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == "Paste" })].Action()
	expect(t, e, "가\n나|")
}

func TestUndoIsLeftToTheOwner(t *testing.T) {
	e := open(t, "a();|\nb();")
	changes := 0
	e.OnChanged = func() { changes++ }
	e.OnUndo = func() { e.SetText("a();\nb();") }
	press(e, "xy", "<C-End>")
	e.TypedShortcut(&fyne.ShortcutUndo{})
	expect(t, e, "a();|\nb();")
	if changes != 2 {
		t.Errorf("%d changes were reported, want the 2 typed", changes)
	}
}

func TestEditsAreRefusedWhenReadOnlyOrTooLong(t *testing.T) {
	e := open(t, "ab|")
	var refusals []bool
	e.OnRefused = func(tooLong bool) { refusals = append(refusals, tooLong) }
	e.MaxBytes = 3
	press(e, "cd")
	e.SetReadOnly(true)
	press(e, "<BackSpace>", "<S-Left>")
	expect(t, e, "ab«c»")
	if !slices.Equal(refusals, []bool{true, false}) {
		t.Errorf("refusals: %v", refusals)
	}
}

func TestBreakpointsAndMarksFollowTheirLines(t *testing.T) {
	e := open(t, "|a();\nb();\nc();")
	var told []int
	e.OnBreakpoints = func() { told = e.Breakpoints() }
	test.TapAt(e.view, fyne.NewPos(5, 1.5*e.view.cell.Height))
	e.SetMarks([]Mark{{Line: 3, Message: "wrong"}})
	press(e, "<Return>")
	if !slices.Equal(told, []int{2}) || !slices.Equal(e.Breakpoints(), []int{3}) || e.Marks()[0].Line != 4 {
		t.Fatalf("set %v, now %v, marks %v", told, e.Breakpoints(), e.Marks())
	}
	press(e, "<Down>")
	e.TypedShortcut(&fyne.ShortcutCut{})
	if left := e.Breakpoints(); len(left) != 0 {
		t.Errorf("a deleted line left its breakpoint on %v", left)
	}
}

func TestTheMouseSelectsCharactersWordsAndLines(t *testing.T) {
	e := open(t, "|한글 word;\nnext")
	at := func(line, column float32) fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(margin+column*e.view.cell.Width, (line+0.5)*e.view.cell.Height)}
	}
	click := &desktop.MouseEvent{PointEvent: at(0, 7), Button: desktop.MouseButtonPrimary}
	for _, want := range []string{"한글 wo|rd;\nnext", "한글 «word»;\nnext", "«한글 word;\n»next"} {
		e.view.textArea.MouseDown(click)
		expect(t, e, want)
	}
	e.view.textArea.MouseDown(&desktop.MouseEvent{PointEvent: at(1, 2), Button: desktop.MouseButtonPrimary})
	e.view.textArea.Dragged(&fyne.DragEvent{PointEvent: at(0, 2)})
	expect(t, e, "한«글 word;\nne»xt")
}

func TestFindWrapsRoundAndReplaces(t *testing.T) {
	e := open(t, "aim Aim\n|aim $")
	press(e, "<C-F>")
	f := e.finder
	test.Type(f.query, "aim")
	expect(t, e, "aim Aim\n«aim» $")
	f.query.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if f.count.Text != "1/3" {
		t.Errorf("the count reads %q", f.count.Text)
	}
	test.Type(f.replacement, "$1")
	f.replace()
	expect(t, e, "$1 «Aim»\naim $")
	f.replaceAll()
	expect(t, e, "$1 $1\n$1| $")
	f.query.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if f.bar.Visible() || controls.CanvasOf(e).Focused() != e {
		t.Error("Escape did not return to the code")
	}
}

func TestTheViewFollowsTheCaretBothWays(t *testing.T) {
	e := open(t, "|"+strings.Repeat("a();\n", 500)+strings.Repeat("한", 200))
	for _, key := range []string{"<Next>", "<C-End>", "<Prior>", "<C-Home>"} {
		before := e.caret
		press(e, key)
		caret, size := e.view.box(e.selection()), e.view.Size()
		inView := caret.X >= e.view.gutterWidth() && caret.X <= size.Width && caret.Y >= 0 && caret.Bottom() <= size.Height
		if e.caret == before || !inView {
			t.Errorf("after %s the caret is at %v, drawn at %v", key, e.caret, caret)
		}
	}
}

func TestAnnotationsAreDrawnOnTheirOwnLine(t *testing.T) {
	e := open(t, "|a();\nb();\nc();")
	rows := func() [][]byte {
		picture := e.view.painted()
		return slices.Collect(slices.Chunk(slices.Clone(picture.Pix), picture.Stride*int(e.view.cell.Height)))
	}
	for name, annotate := range map[string]func(){
		"waiting":    func() { e.SetWaiting(Waiting{Line: 2}) },
		"mark":       func() { e.SetMarks([]Mark{{Line: 2, Column: 99, Message: "틀림"}}) },
		"breakpoint": func() { e.SetBreakpoints([]int{2}) },
	} {
		before := rows()
		annotate()
		for i, row := range rows() {
			if changed := !slices.Equal(row, before[i]); changed != (i == 1) {
				t.Errorf("%s: line %d changed: %v", name, i+1, changed)
			}
		}
	}
}

func TestCharactersThatDrawNothingStillShow(t *testing.T) {
	e := open(t, "|a b")
	spaced := slices.Clone(e.view.painted().Pix)
	e.Load("a\u200bb")
	if slices.Equal(spaced, e.view.painted().Pix) {
		t.Error("a zero-width space looks sameClass a space")
	}
}

func TestARightClickOpensTheMenuOnlyOnceTheEditorIsPainted(t *testing.T) {
	e := open(t, "|")
	overlays, textArea := controls.CanvasOf(e).Overlays(), widgettest.All[*textArea](e)[0]
	t.Run("before", func(t *testing.T) {
		widgettest.Unpainted(t)
		if textArea.TappedSecondary(&fyne.PointEvent{}); overlays.Top() != nil {
			t.Error("a menu opened")
		}
	})
	if textArea.TappedSecondary(&fyne.PointEvent{}); overlays.Top() == nil {
		t.Error("no menu opened")
	}
}
