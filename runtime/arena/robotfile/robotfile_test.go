package robotfile_test

import (
	"testing"

	"playbench/runtime/arena/robotfile"
)

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "// 한\nx\n",
		"byte-order mark":   "\ufeff// 한\r\nx\r\n",
		"old Mac":           "// 한\rx\r",
		"Korean Windows":    "// \xc7\xd1\r\nx\r\n",
		"UTF-16":            "\xff\xfe/\x00/\x00 \x00\x5c\xd5\r\x00\n\x00x\x00\n\x00",
		"UTF-16 high-first": "\xfe\xff\x00/\x00/\x00 \xd5\x5c\x00\n\x00x\x00\n",
	} {
		if got := robotfile.Decode([]byte(saved)); got != "// 한\nx\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := robotfile.Decode([]byte("/* caf\xe9*/x // \xff\ny")); got != "/* caf\ufffd*/x // \ufffd\ny" {
		t.Errorf("stray bytes took code with them: %q", got)
	}
}
