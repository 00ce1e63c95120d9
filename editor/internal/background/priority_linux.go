package background

import "syscall"

// niceness is not the greatest, since the garbage collector stops every thread until this one has had its turn.
const niceness = 10

func lowerThreadPriority() {
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness) // If refused, the work runs as any other.
}
