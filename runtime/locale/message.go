package locale

import (
	"strconv"
	"strings"
	"unicode"
)

// ID names an entry of the catalogue, such as "map.tool.pencil".
type ID string

// Message is a catalogue entry with its arguments, not yet put into a language.
// It can cross a pipe as JSON, and it is an error whose text is English.
type Message struct {
	ID   ID    `json:"id"`
	Args []Arg `json:"args,omitempty"`
}

// Arg fills one {{.Name}} of a message. An argument named Count also picks
// the plural form, and one named Kind also fills {{.kind}}, in lower case.
type Arg struct {
	Name    string   `json:"name"`
	Text    Text     `json:"text,omitzero"`
	Message *Message `json:"message,omitzero"`
}

// M makes a message.
func M(id ID, args ...Arg) Message { return Message{ID: id, Args: args} }

// At puts a place, such as a file name, before a cause.
func At(place string, cause error) Message {
	return M("message.at", String("Place", place), Cause("Cause", cause))
}

// ErrorAt is [At] for an error that may be nil, which then stays nil.
func ErrorAt(place string, cause error) error {
	if cause == nil {
		return nil
	}
	return At(place, cause)
}

// String is an argument that reads the same in every language.
func String(name, value string) Arg { return Arg{Name: name, Text: Plain(value)} }

// Int is a whole-number argument.
func Int[N ~int | ~int32 | ~int64](name string, value N) Arg {
	return String(name, strconv.FormatInt(int64(value), 10))
}

// Wording is an argument taken from the author's content.
func Wording(name string, value Text) Arg { return Arg{Name: name, Text: value} }

// Nested is an argument that is itself translated.
func Nested(name string, value Message) Arg { return Arg{Name: name, Message: &value} }

// Cause is an argument made from an error, translated if it is a Message.
func Cause(name string, err error) Arg {
	if m, ok := err.(Message); ok { //nolint:errorlint // A wrapper's own words would be lost.
		return Nested(name, m)
	}
	return String(name, err.Error())
}

// Abridge makes a user's text one line of at most so many characters, for a message.
// Control characters become spaces, so that it cannot steer a terminal.
func Abridge(text string, most int) string {
	var line strings.Builder
	for _, c := range text {
		if most == 0 {
			line.WriteRune('…')
			break
		}
		if unicode.IsControl(c) {
			c = ' '
		}
		line.WriteRune(c)
		most--
	}
	return line.String()
}

// Error returns the message in English.
func (m Message) Error() string { return New(English).Message(m) }
