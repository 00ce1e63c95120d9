package robotpane

import (
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena/arenamode"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/codeeditor"
	"playbench/widgets/widgettest"
)

func TestBlocksShowTheirCodeAndPathsLeadToThem(t *testing.T) {
	d := newAuthor(t, walker)
	window := d.Env.Window.Canvas()
	widgettest.Tap(t, window, "Blocks")
	widgettest.Tap(t, window, "Convert to blocks")
	d.typeAt(2, "x")
	if d.saved().Blocks == nil || d.code.editor.Text() != walker {
		t.Fatalf("the code beside the blocks is %q", d.code.editor.Text())
	}
	sheet := widgettest.All[*blockcanvas.Canvas](d.Content())[0]
	d.Show(robotPath("mine").Join("blocks", "3"))
	if sheet.Marks(3) != blockcanvas.Chosen {
		t.Error("a problem's path does not lead to its block")
	}
	d.Show(sourcePath("mine").Index(2))
	if sheet.Marks(2) != blockcanvas.Chosen {
		t.Error("a line does not lead to its block")
	}
	d.program.blocks.onBreakpoint(3)
	lines := arenamode.SetupIn(d.Env.Play.Setup()).Breakpoints["mine"]
	if len(lines) != 1 || lines[0] != 3 || sheet.Marks(3) != blockcanvas.Breakpoint {
		t.Errorf("breakpoints on %v", lines)
	}
	widgettest.Tap(t, window, "Blocks")
	widgettest.Tap(t, window, "New block robot")
	if d.robot == "mine" || d.saved().Blocks == nil {
		t.Errorf("%s is open", d.robot)
	}
}

func TestTheCodeLeavesThePaneToTheBlocks(t *testing.T) {
	d := newAuthor(t, walker)
	d.Show(robotPath("block-hunter"))
	sheet := widgettest.All[*blockcanvas.Canvas](d.Content())[0]
	if sheet.Size().Width != d.Content().Size().Width {
		t.Errorf("the blocks have %v of %v", sheet.Size(), d.Content().Size())
	}
	codeBelow := func() bool { return len(widgettest.All[*codeeditor.Editor](d.Below())) == 1 }
	if !codeBelow() {
		t.Error("the code is not below")
	}
	if d.Show(robotPath("mine")); codeBelow() {
		t.Error("a script's code is below")
	}
}

func TestEscapeClosesTheChoiceOfOpponents(t *testing.T) {
	window := newAuthor(t, walker).Env.Window.Canvas()
	widgettest.Tap(t, window, "Opponents")
	widgettest.Tap(t, window, "Sniper")
	if window.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape}); window.Overlays().Top() != nil {
		t.Error("it is still open")
	}
}
