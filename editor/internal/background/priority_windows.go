package background

import "golang.org/x/sys/windows"

func lowerThreadPriority() {
	const belowNormal = ^uintptr(0) // THREAD_PRIORITY_BELOW_NORMAL, which is -1
	set := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadPriority")
	_, _, _ = set.Call(uintptr(windows.CurrentThread()), belowNormal) // If refused, the work runs as any other.
}
