package locale

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// DecodeText is how every reader turns a user's file into text. It takes UTF-8, UTF-16 with a
// byte-order mark, or the Korean Windows encoding, and returns UTF-8 with no mark and with \n line ends.
//
// If the file is none of these, the error names the first line that is not. The text is returned even
// then, with U+FFFD for what could not be read, for a reader that can pass over it, as in a comment.
func DecodeText(data []byte) (text []byte, err error) {
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		// The decoders replace what they cannot read, and never fail.
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if utf8.Valid(data) {
		return data, nil
	}
	if decoded, ok := DecodeKoreanWindows(data); ok {
		return decoded, nil
	}
	line := 1 + bytes.Count(data[:bytes.IndexRune(data, utf8.RuneError)], []byte("\n"))
	return bytes.ToValidUTF8(data, []byte(string(utf8.RuneError))), M("locale.not-text", Int("Line", line))
}

// DecodeKoreanWindows reads text that is known to come from Korean Windows (CP949),
// and reports whether all of it could be read.
func DecodeKoreanWindows(data []byte) (text []byte, ok bool) {
	text, _ = korean.EUCKR.NewDecoder().Bytes(data)
	return text, !bytes.ContainsRune(text, utf8.RuneError)
}
