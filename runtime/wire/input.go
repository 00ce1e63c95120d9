package wire

// Every game is laid out on a screen of this size, whatever its size in pixels.
const (
	ScreenWidth  = 640
	ScreenHeight = 480
)

// Key is a key, a mouse button or a gamepad button. Keys are named for their
// position on a US keyboard, as Ebitengine names them: "A" to "Z", "Digit0" to
// "Digit9", and the constants.
type Key string

// The keys that have names, and the letters that move.
const (
	KeyUp        Key = "ArrowUp"
	KeyDown      Key = "ArrowDown"
	KeyLeft      Key = "ArrowLeft"
	KeyRight     Key = "ArrowRight"
	KeyEnter     Key = "Enter"
	KeyEscape    Key = "Escape"
	KeySpace     Key = "Space"
	KeyBackspace Key = "Backspace"
	KeyShift     Key = "ShiftLeft"
	KeyW         Key = "W"
	KeyA         Key = "A"
	KeyS         Key = "S"
	KeyD         Key = "D"
)

// The mouse buttons.
const (
	MouseLeft  Key = "MouseLeft"
	MouseRight Key = "MouseRight"
)

// The buttons of a gamepad, by position: PadSouth is A on an Xbox pad.
const (
	PadUp    Key = "PadUp"
	PadDown  Key = "PadDown"
	PadLeft  Key = "PadLeft"
	PadRight Key = "PadRight"
	PadSouth Key = "PadSouth"
	PadEast  Key = "PadEast"
	PadWest  Key = "PadWest"
	PadNorth Key = "PadNorth"
	PadStart Key = "PadStart"
	// PadShoulder is the right shoulder button.
	PadShoulder     Key = "PadShoulder"
	PadLeftShoulder Key = "PadLeftShoulder"
)

// Digit is the key of a number from 0 to 9.
func Digit(n int) Key { return Key("Digit" + string("0123456789"[n])) }

// Press is a key going down or coming up.
type Press struct {
	Key  Key  `json:"key"`
	Down bool `json:"down"`
}

// Pointer is where the mouse is, in the coordinates of the game's screen.
type Pointer struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Inside bool    `json:"inside"`
}
