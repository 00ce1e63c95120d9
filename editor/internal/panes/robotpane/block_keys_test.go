package robotpane

import (
	"testing"

	"fyne.io/fyne/v2"
)

func (d *blockAuthor) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		d.window().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestKeysSelectTypeInDuplicateAndDeleteBlocks(t *testing.T) {
	d := newBlockAuthor(t, idle("this.turnRight(5); this.shoot(1);"))
	d.canvas.Tapped(&fyne.PointEvent{Position: d.on("turnRight").Grip})
	d.press(fyne.KeyDown, fyne.KeyReturn)
	d.enter("3")
	d.want(idle("this.turnRight(5); this.shoot(3);"))
	d.press(fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn)
	d.enter("2")
	d.press(fyne.KeyReturn)
	d.enter("3")
	d.press(fyne.KeyEscape, fyne.KeyDelete)
	if d.want(idle("this.turnRight(5); this.shoot(3);")); d.canvas.DuplicateSelected() {
		t.Error("Escape left a block selected")
	}
	d.canvas.Tapped(&fyne.PointEvent{Position: d.on("turnRight").Grip})
	if d.canvas.DuplicateSelected(); len(d.saved().Blocks.All()) != 5 {
		t.Fatalf("there are %d blocks", len(d.saved().Blocks.All()))
	}
	d.press(fyne.KeyDelete) // The copy is now selected.
	if d.want(idle("this.turnRight(5); this.shoot(3);")); len(d.saved().Blocks.All()) != 4 {
		t.Errorf("there are %d blocks", len(d.saved().Blocks.All()))
	}
}

func TestEscapePutsBackTheBlocksInHand(t *testing.T) {
	d := newBlockAuthor(t, idle("this.shoot(1);"))
	d.carry(d.on("shoot").Grip, palette)
	d.press(fyne.KeyEscape)
	d.canvas.DragEnd()
	d.drag(d.offer("turnRight"), d.on("shoot").Below)
	d.want(idle("this.shoot(1); this.turnRight(90);"))
}
