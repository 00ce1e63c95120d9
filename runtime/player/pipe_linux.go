package player

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// widen lets a pipe hold a whole frame, which otherwise takes ten turns of each process to cross it.
func widen(pipe io.Writer) {
	if file, ok := pipe.(*os.File); ok {
		_, _ = unix.FcntlInt(file.Fd(), unix.F_SETPIPE_SZ, 1<<20) // A narrow pipe is only slower.
	}
}
