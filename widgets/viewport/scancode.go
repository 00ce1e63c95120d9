package viewport

import "fyne.io/fyne/v2"

// Each system's scan codes index a string of what a US keyboard has there.
// Dots stand for the keys that are not letters or digits.
const (
	pc  = "..1234567890....QWERTYUIOP....ASDFGHJKL.....ZXCVBNM"
	x11 = "........" + pc
	mac = "ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K....NM"
)

// keyAt returns the letter or digit that a US keyboard has at a scan code of a
// system, which is named as by runtime.GOOS.
func keyAt(system string, scanCode int) (fyne.KeyName, bool) {
	keys := x11
	switch system {
	case "windows":
		keys = pc
	case "darwin":
		keys = mac
	}
	if scanCode < 0 || scanCode >= len(keys) || keys[scanCode] == '.' {
		return "", false
	}
	return fyne.KeyName(keys[scanCode : scanCode+1]), true
}
