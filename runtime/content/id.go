package content

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Text is an author's wording, in one language or in each.
type Text = locale.Text

// Extra keeps the members of a JSON object that this version does not know,
// so that saving gives them back.
type Extra struct {
	Unknown jsontext.Value `json:",embed"`
}

func (e *Extra) unknown() jsontext.Value { return e.Unknown }

// ID names an entry of type T. In an [Entry] it is the entry's own name.
// Anywhere else it is a reference into the nearest enclosing List[T].
type ID[T any] string

func (ID[T]) target() *Type { return TypeOf[T]() }

// Entry is the id and the name of something kept in a [List].
type Entry[T any] struct {
	ID   ID[T] `json:"id"`
	Name Text  `json:"name"`
}

func (e *Entry[T]) key() string { return string(e.ID) }

// ShownName is the entry's name, or its id if the author gave it none.
func (e *Entry[T]) ShownName() Text {
	if e.Name.In(locale.English) == "" {
		return locale.Plain(string(e.ID))
	}
	return e.Name
}

// keyed is a list element that paths address by key instead of by position.
type keyed interface{ key() string }

// List holds entries, which paths address by id.
type List[T any] []*T

// Find returns the entry with an id, or nil. It takes time in proportion to
// the length of the list.
func (l List[T]) Find(id ID[T]) *T {
	if i := l.index(string(id)); i >= 0 {
		return l[i]
	}
	return nil
}

// FreeID makes an id from a name, numbered if need be so that no entry has it.
func (l List[T]) FreeID(name string) ID[T] {
	return ID[T](IDFrom(name, func(id string) bool { return l.index(id) >= 0 }))
}

func (l List[T]) index(key string) int {
	for i, entry := range l {
		if any(entry).(keyed).key() == key {
			return i
		}
	}
	return -1
}

// indexed is a list of keyed elements.
type indexed interface{ index(key string) int }

// maxIDLength is in characters.
const maxIDLength = 64

func fitsID(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_'
}

// CheckID says why a string cannot be an id, or returns nil.
func CheckID(id string) error {
	if id == "" || len([]rune(id)) > maxIDLength || strings.ContainsFunc(id, func(r rune) bool { return !fitsID(r) }) {
		return locale.M("content.bad-id", locale.String("ID", id), locale.Int("Limit", maxIDLength))
	}
	return nil
}

// IDFrom makes a readable id from a name, numbered if need be so that it is not taken.
func IDFrom(name string, taken func(id string) bool) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !fitsID(r) })
	stem := []rune(strings.Join(words, "-"))
	id := string(stem[:min(len(stem), maxIDLength-6)])
	if id == "" {
		id = "untitled"
	}
	for n, base := 2, id; taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}
