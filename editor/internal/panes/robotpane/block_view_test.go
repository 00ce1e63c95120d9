package robotpane

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/document"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// blockAuthor is a view of the robot "mine", worked with the mouse.
type blockAuthor struct {
	*panetest.Bench
	*blockView
	t *testing.T
}

func newBlockAuthor(t *testing.T, source string) *blockAuthor {
	t.Helper()
	program, _, err := fromscript.Read(source)
	if err != nil {
		t.Fatal(err)
	}
	d := &blockAuthor{t: t, Bench: panetest.New(t, contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.SetProgram(c.Rename(AddWithBlocks(c), "mine"), "", &content.Blocks{Program: *program})
	}))}
	d.blockView = newBlockView(d.Env)
	d.Env.Window.SetPadded(false)
	d.Env.Window.SetContent(d.overlay.root)
	d.Env.Window.Resize(fyne.NewSize(640, 480))
	d.Env.Doc.Subscribe(func(document.Event) {
		if d.saved().Blocks != nil {
			d.show(d.saved())
		}
	})
	d.show(d.saved())
	return d
}

func idle(body string) string { return "prototype.onIdle = function () { " + body + " };" }

func (d *blockAuthor) saved() *content.Robot { return d.Env.Doc.Project().Robots.Find("mine") }

func (d *blockAuthor) window() fyne.Canvas { return d.Env.Window.Canvas() }

func (d *blockAuthor) want(code string) {
	d.t.Helper()
	if got := strings.Join(strings.Fields(string(d.saved().Code())), " "); got != code || len(d.Errors) > 0 {
		d.t.Fatalf("got  %s\nwant %s\nerrors: %v", got, code, d.Errors)
	}
}

func (d *blockAuthor) id(op blocks.Op, inProgram bool) int {
	d.t.Helper()
	for i, b := range slices.Backward(d.drawing.known) {
		if b.Op == op && d.drawing.inProgram(i+1) == inProgram {
			return i + 1
		}
	}
	d.t.Fatalf("there is no %s", op)
	return 0
}

// on finds the last block of a kind on the sheet, and offer scrolls to one in the palette.
func (d *blockAuthor) on(op blocks.Op) blockcanvas.Spots {
	spots, _ := d.canvas.Locate(d.id(op, true))
	return spots
}

func (d *blockAuthor) offer(op blocks.Op) fyne.Position {
	d.canvas.Reveal(d.id(op, false))
	spots, _ := d.canvas.Locate(d.id(op, false))
	return spots.Grip
}

func (d *blockAuthor) carry(from, to fyne.Position) {
	d.canvas.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
}

func (d *blockAuthor) drag(from, to fyne.Position) {
	d.carry(from, to)
	d.window().Capture()
	d.canvas.DragEnd()
}

func (d *blockAuthor) write(slot fyne.Position, text string) {
	d.canvas.Tapped(&fyne.PointEvent{Position: slot})
	d.enter(text)
}

func (d *blockAuthor) enter(text string) {
	test.Type(d.window().Focused(), text)
	d.window().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (d *blockAuthor) choose(at fyne.Position, item string) {
	d.canvas.TappedSecondary(&fyne.PointEvent{Position: at, AbsolutePosition: at})
	widgettest.Tap(d.t, d.window(), item)
}

func (d *blockAuthor) undo() { d.Report(d.Env.Doc.Undo()) }

var (
	bare    = fyne.NewPos(520, 380)
	palette = fyne.NewPos(120, 200)
)

func TestARobotIsBuiltByDraggingAndEachDropIsOneUndoStep(t *testing.T) {
	const empty = "prototype.onIdle = function () { }; prototype.onEnemySpot = function (e) { };"
	d := newBlockAuthor(t, empty)
	d.drag(d.offer("turnRight"), d.on("onIdle").Below)
	d.drag(d.offer("turnRight"), d.on(blocks.SpotHat).Below)
	d.drag(d.offer("enemy.getBearing"), d.on("turnRight").Slots[0])
	d.drag(d.offer(blocks.IfElse), d.on("turnRight").Below)
	d.drag(d.offer("less"), d.on(blocks.IfElse).Slots[0])
	d.drag(d.offer("enemy.getDistance"), d.on("less").Slots[0])
	d.drag(d.offer("shoot"), d.on(blocks.IfElse).Mouths[0])
	d.write(d.on("shoot").Slots[0], "3")
	d.drag(d.offer("shoot"), d.on(blocks.IfElse).Mouths[1])
	d.want(idle("this.turnRight(90);") + " prototype.onEnemySpot = function (e) { this.turnRight(e.getBearing()); " +
		"if (e.getDistance() < 150) { this.shoot(3); } else { this.shoot(1); } };")
	for range 9 {
		d.undo()
	}
	d.want(empty)
}

func TestABlockFitsOnlyWhereItsShapeDoes(t *testing.T) {
	d := newBlockAuthor(t, idle("if (false) { } this.shoot(1);"))
	for _, try := range []struct {
		op blocks.Op
		at fyne.Position
	}{{"getX", d.on(blocks.If).Slots[0]}, {"onHit", d.on("shoot").Below}, {blocks.Stop, d.on("onIdle").Below},
		{"less", d.on("shoot").Below.AddXY(0, 9)}} {
		d.drag(d.offer(try.op), try.at)
		if stacks := d.saved().Blocks.Stacks; len(stacks) != 2 || stacks[1].Blocks[0].Op != try.op {
			t.Errorf("%s did not stay loose", try.op)
		}
		d.undo()
	}
}

func TestAnEmptyLoopWrapsWhatIsBelowAndAPreviewLeavesNoTrace(t *testing.T) {
	d := newBlockAuthor(t, idle("this.turnLeft(1); this.shoot(1);"))
	before, from, gap := d.on("shoot").Grip, d.offer(blocks.Repeat), d.on("turnLeft").Below
	d.carry(from, gap)
	if d.on("shoot").Grip.Y <= before.Y {
		t.Error("no room was made for the preview")
	}
	d.drag(gap, palette)
	if _, edited := d.Env.Doc.UndoLabel(); edited || d.on("shoot").Grip != before {
		t.Error("a block put back on the palette changed something")
	}
	d.drag(from, gap)
	d.want(idle("this.turnLeft(1); for (let i = 0; i < 10; i++) { this.shoot(1); }"))
}

func TestAStackDraggedAwayIsKeptAndOneDroppedOnThePaletteIsNot(t *testing.T) {
	d := newBlockAuthor(t, idle("this.turnLeft(1); this.turnRight(2); this.shoot(3);"))
	d.drag(d.on("turnRight").Grip, bare)
	d.want(idle("this.turnLeft(1);"))
	d.drag(d.offer("moveForwards"), d.on("turnRight").Grip.SubtractXY(0, 28))
	d.choose(fyne.NewPos(500, 100), "Tidy up")
	if got, want := d.on("moveForwards").Grip.X, d.on("onIdle").Grip.X; got != want {
		t.Errorf("tidied to %v, want %v", got, want)
	}
	d.drag(d.on("moveForwards").Grip, d.on("onIdle").Below)
	d.want(idle("this.moveForwards(100); this.turnRight(2); this.shoot(3); this.turnLeft(1);"))
	d.drag(d.on("shoot").Grip, palette)
	d.choose(d.on("moveForwards").Grip, "Duplicate")
	d.choose(d.on("moveForwards").Grip, "Delete this block")
	d.drag(d.on("turnRight").Grip, d.on("onIdle").Below)
	d.want(idle("this.turnRight(2); this.moveForwards(100); this.turnRight(2);"))
}

func TestAValueDroppedOnAnotherPushesItOutAndTakingItLeavesTheUsualValue(t *testing.T) {
	d := newBlockAuthor(t, idle("this.shoot(2);"))
	d.drag(d.offer("getX"), d.on("shoot").Slots[0])
	d.drag(d.offer("getY"), d.on("shoot").Slots[0])
	d.want(idle("this.shoot(this.getY());"))
	d.drag(d.on("getY").Grip, palette)
	d.want(idle("this.shoot(1);"))
	if !d.drawing.loose[d.drawing.block(d.id("getX", true))] {
		t.Error("the first value is not loose")
	}
}

func TestANumberSlotRefusesWordsAndSavingTakesWhatIsBeingTyped(t *testing.T) {
	d := newBlockAuthor(t, idle("this.shoot(2);"))
	d.write(d.on("shoot").Slots[0], "셋")
	if d.want(idle("this.shoot(2);")); !strings.Contains(widgettest.Text(d.overlay.root), "“셋” is not a number") {
		t.Error("nothing says why")
	}
	d.canvas.Tapped(&fyne.PointEvent{Position: d.on("shoot").Slots[0]})
	test.Type(d.window().Focused(), " .5")
	d.Env.Doc.Commit()
	d.want(idle("this.shoot(0.5);"))
}

func TestVariablesAreMadeRenamedAndDeleted(t *testing.T) {
	d := newBlockAuthor(t, idle(""))
	d.palette()[slices.Index(blocks.Categories(), blocks.Variables)].OnButton()
	d.enter("맞은 수")
	d.drag(d.offer(blocks.Change), d.on("onIdle").Below)
	d.want(`// Named "맞은 수" var 맞은_수 = 0; ` + idle("맞은_수 += 1;"))
	d.choose(d.on(blocks.Change).Grip, "Edit the variable")
	d.enter("hits")
	d.want("var hits = 0; " + idle("hits += 1;"))
	d.choose(d.on(blocks.Change).Grip, "Delete the variable")
	widgettest.Tap(t, d.window(), "Delete the variable")
	problems := d.Problems()
	if len(problems) != 1 || problems[0].Path != "/robots/mine/blocks/2" || d.canvas.Marks(2)&blockcanvas.Faulty == 0 {
		t.Errorf("problems: %v", problems)
	}
}

func TestAnOwnBlockIsMadeAndItsInputIsDraggedFromItsHat(t *testing.T) {
	d := newBlockAuthor(t, idle(""))
	d.editDefinition(nil)
	test.Type(d.window().Focused(), "fire")
	widgettest.Tap(t, d.window(), "Add an input")
	d.enter("")
	if !strings.Contains(widgettest.Text(widgettest.Front(d.window())), "cannot be empty") {
		t.Fatal("an input without a name was taken")
	}
	widgettest.All[*controls.TextField](widgettest.Front(d.window()))[1].SetText("power")
	widgettest.Tap(t, d.window(), "OK")
	d.drag(d.offer("shoot"), d.on(blocks.Define).Below)
	d.drag(d.on(blocks.Define).Slots[0], d.on("shoot").Slots[0])
	d.drag(d.offer(blocks.Call), d.on("onIdle").Below)
	d.want(idle("this.fire(0);") + " prototype.fire = function (power) { this.shoot(power); };")
}

func TestTheRunningBlockGlowsAndAnErrorPointsToItsBlock(t *testing.T) {
	d := newBlockAuthor(t, idle("this.turnLeft(1); this.setMaxVelocity(9);"))
	d.showRun(arena.ScriptState{Line: 2}, &arena.Note{Line: 3, Message: locale.M("shell.ok")}, nil)
	d.goTo(d.code.BlockAt(3))
	running, failed := d.canvas.Marks(d.id("turnLeft", true)), d.canvas.Marks(d.id("setMaxVelocity", true))
	if running != blockcanvas.Running ||
		failed != blockcanvas.Faulty|blockcanvas.Chosen || widgettest.Text(d.overlay.hint) != "OK" {
		t.Errorf("marks %b and %b, hint %q", running, failed, widgettest.Text(d.overlay.hint))
	}
}

func TestEachLanguagePutsTheSlotsInItsOwnOrder(t *testing.T) {
	for language, want := range map[locale.Language]int{locale.English: 1, locale.Korean: 0} {
		parts := newDrawing(locale.New(language), &blocks.Program{}).draw(blocks.Find(blocks.Repeat).New(), false).Parts
		if len(parts) != 2 || parts[want].Kind != blockcanvas.NumberSlot {
			t.Errorf("%s: %+v", language, parts)
		}
	}
}

func TestConvertingAsksBeforeLosingBlocksAndRefusesCodeWithoutThem(t *testing.T) {
	d := newBlockAuthor(t, idle("this.shoot(1);"))
	d.drag(d.offer("turnLeft"), bare)
	toScript(d.Env, "mine")
	widgettest.Tap(t, d.window(), "Convert without them")
	if d.want(idle("this.shoot(1);")); d.saved().Blocks != nil {
		t.Fatal("it still has blocks")
	}
	toBlocks(d.Env, "mine")
	if d.want(idle("this.shoot(1);")); d.saved().Source != "" {
		t.Fatal("it still has code")
	}
	before := d.Env.Doc.Project()
	toBlocks(d.Env, "tracker")
	widgettest.Tap(t, d.window(), "OK")
	if d.Env.Doc.Project() != before || len(d.Revealed) != 1 || d.Revealed[0].Parent() != "/robots/tracker/source" {
		t.Errorf("revealed %v", d.Revealed)
	}
}
