package player

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// gamepad follows the first gamepad that has the standard layout. Ebitengine
// reads gamepads whichever window has the focus, so it serves the viewport too.
type gamepad struct {
	connected bool
	ids       []ebiten.GamepadID
	down      [ebiten.StandardGamepadButtonMax + 1]bool
}

// padInput is what takes a gamepad's buttons and sticks.
type padInput interface {
	Press(press wire.Press)
	Tilt(stick, aim input.Axes)
}

// poll queues what has changed. Unplugging a pad releases its buttons.
func (g *gamepad) poll(queue padInput) {
	var pad ebiten.GamepadID
	g.ids, g.connected = ebiten.AppendGamepadIDs(g.ids[:0]), false
	for _, id := range g.ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			pad, g.connected = id, true
			break
		}
	}
	for button, key := range [...]wire.Key{
		ebiten.StandardGamepadButtonLeftTop:       wire.PadUp,
		ebiten.StandardGamepadButtonLeftBottom:    wire.PadDown,
		ebiten.StandardGamepadButtonLeftLeft:      wire.PadLeft,
		ebiten.StandardGamepadButtonLeftRight:     wire.PadRight,
		ebiten.StandardGamepadButtonRightBottom:   wire.PadSouth,
		ebiten.StandardGamepadButtonRightRight:    wire.PadEast,
		ebiten.StandardGamepadButtonRightLeft:     wire.PadWest,
		ebiten.StandardGamepadButtonRightTop:      wire.PadNorth,
		ebiten.StandardGamepadButtonCenterRight:   wire.PadStart,
		ebiten.StandardGamepadButtonFrontTopRight: wire.PadShoulder,
		ebiten.StandardGamepadButtonFrontTopLeft:  wire.PadLeftShoulder,
	} {
		down := g.connected && ebiten.IsStandardGamepadButtonPressed(pad, ebiten.StandardGamepadButton(button))
		if key != "" && down != g.down[button] {
			g.down[button] = down
			queue.Press(wire.Press{Key: key, Down: down})
		}
	}
	queue.Tilt(
		stick(pad, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		stick(pad, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	)
}

func stick(pad ebiten.GamepadID, horizontal, vertical ebiten.StandardGamepadAxis) input.Axes {
	const deadZone = 0.25
	x, y := ebiten.StandardGamepadAxisValue(pad, horizontal), ebiten.StandardGamepadAxisValue(pad, vertical)
	if math.Hypot(x, y) < deadZone {
		return input.Axes{}
	}
	return input.Axes{X: x, Y: y}
}
