package foreignmap

import (
	"maps"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// mostNames is how many names one note lists before it counts the rest.
const mostNames = 12

// Notes gathers warnings, so that a thousand objects of one kind make one line.
// The zero value is empty.
type Notes struct {
	alone []locale.Message
	order []locale.ID
	names map[locale.ID]map[string]bool
}

// Add notes something that stands alone.
func (n *Notes) Add(message locale.Message) { n.alone = append(n.alone, message) }

// AddLost notes that a thing with a name is not carried over. What names its sort.
func (n *Notes) AddLost(what locale.ID, name string) {
	if n.names == nil {
		n.names = map[locale.ID]map[string]bool{}
	}
	if n.names[what] == nil {
		n.order, n.names[what] = append(n.order, what), map[string]bool{}
	}
	n.names[what][name] = true
}

// Clone is a copy to add more to.
func (n *Notes) Clone() *Notes {
	twin := &Notes{alone: slices.Clone(n.alone), order: slices.Clone(n.order), names: maps.Clone(n.names)}
	for what, names := range twin.names {
		twin.names[what] = maps.Clone(names)
	}
	return twin
}

// Messages lists the notes.
func (n *Notes) Messages() []locale.Message {
	messages := slices.Clone(n.alone)
	for _, what := range n.order {
		names := slices.Sorted(maps.Keys(n.names[what]))
		listed := locale.String("Names", strings.Join(names[:min(len(names), mostNames)], ", "))
		if len(names) > mostNames {
			listed = locale.Nested("Names", locale.M("foreign.and-more", listed, locale.Int("More", len(names)-mostNames)))
		}
		messages = append(messages, locale.M("foreign.lost", locale.Nested("What", locale.M(what)), listed))
	}
	return messages
}
