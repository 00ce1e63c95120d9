//go:build unix

package worker

import (
	"syscall"
	"time"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// capMemory limits writable memory and not address space, of which Go reserves
// far more than it uses. macOS ignores the limit, so the watchdog is the only cap there.
func capMemory() error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, systemCap)
	return syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
}
