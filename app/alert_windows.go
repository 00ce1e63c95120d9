package app

import "golang.org/x/sys/windows"

// alert shows why the editor cannot open, since on Windows it has no console.
func alert(text string) {
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		// If this fails, there is no other way to tell.
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Playbench"), windows.MB_ICONERROR)
	}
}
