package locale_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"playbench/runtime/locale"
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
		if got, err := locale.DecodeText([]byte(saved)); string(got) != "// 한\nx\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestBytesOfAnotherEncodingAreReportedAndTakeNoTextWithThem(t *testing.T) {
	got, err := locale.DecodeText([]byte("a\r/* caf\xe9*/x // \xff\ny"))
	if string(got) != "a\n/* caf\ufffd*/x // \ufffd\ny" || err == nil || !strings.HasPrefix(err.Error(), "line 2") {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzAnyFileBecomesCleanText(f *testing.F) {
	for _, file := range []string{"\ufeffa\r\nb", "\xff\xfea\x00\r\x00", "// \xc7\xd1\xb1\xdb\r", "\xfe\xff\xd8"} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, _ := locale.DecodeText(file); !utf8.Valid(text) || bytes.ContainsRune(text, '\r') {
			t.Errorf("got %q", text)
		}
	})
}
