package merge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// mergeLeaf merges a value that the types do not describe the inside of. It merges once with each
// side winning. If that gives two results they are a clash, and each has all that did not clash.
func mergeLeaf(v versions) (*value, []Difference) {
	base, ours, theirs := v.base.json(), v.ours.json(), v.theirs.json()
	switch kind := v.ours.t.Kind; {
	case kind == content.KindOpaque:
		ours, theirs = mergeJSON(base, ours, theirs), mergeJSON(base, theirs, ours)
	case kind == content.KindText:
		ours, theirs = settleMarks(mergeJSON(base, ours, theirs), mergeJSON(base, theirs, ours))
	case kind == content.KindList && v.base != nil:
		firstWins := func(_, first, _ string) string { return first }
		ours, theirs = mergeArrays(base, ours, theirs, firstWins), mergeArrays(base, theirs, ours, firstWins)
	}
	merged := *v.ours
	if !merged.isString() {
		merged.text, merged.parts = ours, nil
	}
	if ours == theirs {
		return &merged, nil
	}
	return &merged, []Difference{{Kind: Changed, Other: jsontext.Value(theirs)}}
}

// settleMarks lets each side rewrite one language of a text, although each marks the other language as stale.
func settleMarks(ours, theirs string) (string, string) {
	var a, b locale.Text
	if json.Unmarshal([]byte(ours), &a) != nil || json.Unmarshal([]byte(theirs), &b) != nil {
		return ours, theirs
	}
	if ours == theirs || !a.Marked("", false).Equal(b.Marked("", false)) {
		return ours, theirs
	}
	settled := encode(a.Marked("", a.Own() || b.Own()))
	return settled, settled
}

// mergeJSON merges objects by member and arrays by element. Where they clash, the first wins. Empty is no value.
func mergeJSON(base, first, second string) string {
	both := func(bracket string) bool {
		return strings.HasPrefix(first, bracket) && strings.HasPrefix(second, bracket)
	}
	switch {
	case first == second, second == base:
		return first
	case first == base:
		return second
	case both("{"):
		return mergeObjects(membersOf(base), membersOf(first), membersOf(second)).json()
	case both("[") && strings.HasPrefix(base, "["):
		return mergeArrays(base, first, second, mergeElements)
	}
	return first
}

// mergeElements does not mix objects whose first members say that they are different things, as a block's "op" does.
func mergeElements(base, first, second string) string {
	kind := func(element string) string {
		if m := membersOf(element); len(m.names) > 0 && strings.HasPrefix(m.values[m.names[0]], `"`) {
			return m.values[m.names[0]]
		}
		return ""
	}
	if first != base && second != base && (kind(first) != kind(base) || kind(second) != kind(base)) {
		return first
	}
	return mergeJSON(base, first, second)
}

// members is a JSON object, in its order.
type members struct {
	names  []string
	values map[string]string
}

// membersOf has none for anything but an object.
func membersOf(object string) members {
	m := members{values: map[string]string{}}
	if !strings.HasPrefix(object, "{") {
		return m
	}
	in := jsontext.NewDecoder(strings.NewReader(object))
	_, _ = in.ReadToken() // It is the brace.
	for in.PeekKind() == '"' {
		token, _ := in.ReadToken() // The JSON has been read once before.
		name := token.String()
		member, _ := in.ReadValue()
		m.names, m.values[name] = append(m.names, name), string(member)
	}
	return m
}

// json leaves out the members whose values are empty.
func (m members) json() string {
	var written []string
	for _, name := range m.names {
		if m.values[name] != "" {
			written = append(written, encode(name)+":"+m.values[name])
		}
	}
	return "{" + strings.Join(written, ",") + "}"
}

func mergeObjects(base, first, second members) members {
	a, b := first.names, second.names
	if slices.Compare(a, b) > 0 { // The order of members is no clash.
		a, b = b, a
	}
	merged := members{mergeOrder(base.names, a, b), map[string]string{}}
	for _, name := range merged.names {
		mergeMember := mergeJSON
		if name == slotsMember {
			mergeMember = mergeSlots
		}
		merged.values[name] = mergeMember(base.values[name], first.values[name], second.values[name])
	}
	return merged
}

// slotsMember holds a block's inputs, each of which has its meaning from its position.
const slotsMember = "inputs"

// mergeSlots merges by position, because a line merge would take a value that another slot had for one that has moved.
func mergeSlots(baseArray, firstArray, secondArray string) string {
	base, first, second := elementsOf(baseArray), elementsOf(firstArray), elementsOf(secondArray)
	if len(base) == 0 || len(first) != len(base) || len(second) != len(base) {
		return mergeJSON(baseArray, firstArray, secondArray)
	}
	return arrayOf(mergeLines(base, first, second, mergeElements))
}

// elementsOf has none for anything but an array.
func elementsOf(array string) (elements []string) {
	var values []jsontext.Value
	if json.Unmarshal([]byte(array), &values) == nil {
		for _, v := range values {
			elements = append(elements, string(v))
		}
	}
	return elements
}

func arrayOf(elements []string) string { return "[" + strings.Join(elements, ",") + "]" }

// hunk replaces the base's lines from start to end.
type hunk struct {
	start, end int
	lines      []string
	second     bool
}

func hunksOf(base, side []string, second bool) (hunks []hunk) {
	for _, h := range lcs.DiffLines(base, side) {
		hunks = append(hunks, hunk{h.Start, h.End, side[h.ReplStart:h.ReplEnd], second})
	}
	return hunks
}

// collides reports whether a hunk cannot simply follow an earlier one. Edits to neighbouring lines can.
func (h hunk) collides(earlier hunk) bool {
	if h.start != earlier.end || h.second == earlier.second {
		return h.start < earlier.end
	}
	inserts, earlierInserts := h.start == h.end, earlier.start == earlier.end
	repeats := slices.ContainsFunc(h.lines, func(line string) bool { return slices.Contains(earlier.lines, line) })
	return inserts && earlierInserts || (inserts || earlierInserts) && repeats
}

// mergeArrays is a line merge, with an element for a line. Lines that both sides replaced one for one go to inner.
func mergeArrays(baseArray, firstArray, secondArray string, inner func(base, first, second string) string) string {
	base := elementsOf(baseArray)
	hunks := append(hunksOf(base, elementsOf(firstArray), false), hunksOf(base, elementsOf(secondArray), true)...)
	slices.SortStableFunc(hunks, func(a, b hunk) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var merged []string
	done := 0
	for len(hunks) > 0 {
		count, start, end := 1, hunks[0].start, hunks[0].end
		for ; count < len(hunks) && slices.ContainsFunc(hunks[:count], hunks[count].collides); count++ {
			end = max(end, hunks[count].end)
		}
		first, second := patched(base, start, end, hunks[:count], false), patched(base, start, end, hunks[:count], true)
		merged = append(append(merged, base[done:start]...), mergeLines(base[start:end], first, second, inner)...)
		hunks, done = hunks[count:], end
	}
	return arrayOf(append(merged, base[done:]...))
}

// patched is what one side made of some of the base's lines.
func patched(base []string, start, end int, hunks []hunk, second bool) (lines []string) {
	for _, h := range hunks {
		if h.second == second {
			lines, start = append(append(lines, base[start:h.start]...), h.lines...), h.end
		}
	}
	return append(lines, base[start:end]...)
}

func mergeLines(base, first, second []string, inner func(base, first, second string) string) []string {
	if slices.Equal(first, base) {
		return second
	}
	if len(first) == len(base) && len(second) == len(base) {
		for i := range first {
			if first[i] == base[i] {
				first[i] = second[i]
			} else {
				first[i] = inner(base[i], first[i], second[i])
			}
		}
	}
	return first
}
