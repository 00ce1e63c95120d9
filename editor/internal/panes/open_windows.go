package panes

import "golang.org/x/sys/windows"

// open hands a folder or a page to the system. As a URL, a path with Hangul would be escaped, and not found.
func open(path string) error {
	wide, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}
