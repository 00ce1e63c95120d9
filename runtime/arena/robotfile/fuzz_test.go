package robotfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"playbench/runtime/arena/robotfile"
)

func FuzzAnyFileBecomesCleanText(f *testing.F) {
	for _, file := range []string{"\ufeffa\r\nb", "\xff\xfea\x00\r\x00", "// \xc7\xd1\xb1\xdb\r", "\xfe\xff\xd8"} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if source := robotfile.Decode(file); !utf8.ValidString(source) || strings.Contains(source, "\r") {
			t.Errorf("got %q", source)
		}
	})
}
