package viewport

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestScanCodesNameTheKeysOfAUSKeyboard(t *testing.T) {
	for system, codes := range map[string]map[int]fyne.KeyName{
		"linux":   {25: "W", 38: "A", 39: "S", 40: "D", 10: "1", 19: "0", 58: "M", 36: "", 111: ""},
		"windows": {0x11: "W", 0x1e: "A", 0x1f: "S", 0x20: "D", 0x02: "1", 0x0b: "0", 0x32: "M", 0x1c: "", 0x148: ""},
		"darwin":  {0x0d: "W", 0x00: "A", 0x01: "S", 0x02: "D", 0x12: "1", 0x1d: "0", 0x2e: "M", 0x24: "", -1: ""},
	} {
		for code, want := range codes {
			if got, ok := keyAt(system, code); got != want || ok != (want != "") {
				t.Errorf("%s, code %d: got %q, want %q", system, code, got, want)
			}
		}
	}
}
