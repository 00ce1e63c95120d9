package controls

// WheelNotches turns the distance of a scroll event into notches of a wheel, for zooming. A touchpad sends parts of one.
// It is at most one, because Fyne multiplies a fast turn by 125 on Linux and Windows, and a Mac has its own acceleration.
func WheelNotches(distance float32) float32 {
	const notch = 25
	return max(-1, min(distance/notch, 1))
}
