package blocks

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// Number returns typed text as JavaScript writes it, if it is a finite number.
func Number(text string) (string, bool) {
	text = strings.TrimSpace(text)
	if !decimal.MatchString(text) {
		return "", false
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return "", false
	}
	size := math.Abs(value)
	if size >= 1e21 || size < 1e-6 && size > 0 {
		return strconv.FormatFloat(value, 'e', -1, 64), true
	}
	return strconv.FormatFloat(value, 'f', -1, 64), true
}

// IsText reports whether a slot of this kind takes what was typed as text, and not as a number.
func (k SlotKind) IsText(typed string) bool {
	number, ok := Number(typed)
	return k == AnySlot && !ok || k == TextSlot && (!ok || number != typed)
}

// quote writes a string so that it stays on one line, in code or in a comment.
func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // Invalid UTF-8 is replaced, which is all that the error says.
	return strings.NewReplacer("\u2028", `\u2028`, "\u2029", `\u2029`).Replace(string(quoted))
}

// StartsAsText reports whether the variable's first value is text.
func (v Variable) StartsAsText() bool {
	return v.Start != "true" && v.Start != "false" && AnySlot.IsText(v.Start)
}

func (v Variable) startCode() string {
	if number, ok := Number(v.Start); ok {
		return number
	}
	if v.StartsAsText() {
		return quote(v.Start)
	}
	return v.Start
}
