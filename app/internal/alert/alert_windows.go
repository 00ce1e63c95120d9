package alert

import "golang.org/x/sys/windows"

// Show waits until a message has been dismissed.
func Show(text string) {
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		// If this fails, there is no other way to tell.
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Playbench"), windows.MB_ICONERROR)
	}
}
