package disk

import (
	"io/fs"
	"syscall"
	"testing"

	"playbench/runtime/locale"
)

func TestTheUsualFailuresAreToldInTheAuthorsLanguage(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{
		syscall.EACCES: "a.png: 접근할 권한이 없습니다",
		syscall.ENOENT: "a.png: 그런 파일이나 폴더가 없습니다",
	} {
		err := Error("a.png", &fs.PathError{Op: "open", Path: "a.png", Err: cause})
		if got := locale.New(locale.Korean).Cause(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
