package contenttest

import (
	"os"
	"strconv"
)

// Times multiplies the usual size of a benchmark's work by TIMES, as in make bench TIMES=10.
func Times(size int) int {
	times, _ := strconv.Atoi(os.Getenv("TIMES"))
	return size * max(times, 1)
}
