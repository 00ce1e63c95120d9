// Package bulletml turns a BulletML file into a boss's ordinary skills and patterns. Nothing of the file is left to run.
//
// It goes in three steps. parse reads the elements. A translator works out the rank and the parameters, and
// gives scripts: commands that follow one another, as in the file. A writer lays those out on timelines.
// Where the format's description leaves something open, the result is that of libbulletml.
package bulletml

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Extension is how the name of a BulletML file ends.
const Extension = ".xml"

// DefaultRank is the value of $rank unless the author gives another, from 0 to 1.
const DefaultRank = 0.5

// The limits of a file. Past one it is refused.
const (
	maxBytes   = 1 << 20
	maxFormula = 1000    // characters
	maxDepth   = 48      // of elements, of references and of the timelines that they give
	maxWork    = 100_000 // elements and formulas that are worked out
	maxActions = 4000
	maxAtOnce  = content.MaxRepeats * content.MaxRepeats // rounds of a repeat that takes no time
)

// longest is how many ticks of a script are kept.
const longest = float64(600 * content.Second)

// SpeedUnit is the length of a step, in px, that the boss must have for its speeds to be those of the file.
const SpeedUnit = 10

// fastest is the greatest speed that an action may have, in px a tick.
const fastest = 200.0 * SpeedUnit / float64(content.Second)

// Fight is what a file gives. Its skills are to be cast side by side.
type Fight struct {
	Skills   content.List[content.Skill]
	Patterns content.List[content.Pattern]
	Warnings []locale.Message
}

// Read converts a file at a rank. patternID gives each named pattern an id that is free, and is asked once for each.
func Read(data []byte, rank float64, patternID func(label string) content.ID[content.Pattern]) (*Fight, error) {
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	t := newTranslator(file, rank)
	tops := t.tops()
	if t.err != nil {
		return nil, t.err
	}
	w := newWriter(tops, patternID)
	for _, top := range tops {
		w.skill(top)
	}
	if w.err != nil {
		return nil, w.err
	}
	if !slices.ContainsFunc(tops, func(top *script) bool { return top.length().high > 0 }) {
		t.warn(file.tops[0], "bulletml.no-wait")
	}
	return &Fight{Skills: w.skills, Patterns: w.patterns, Warnings: t.warnings}, nil
}

// ParseRank reads a rank as it is typed.
func ParseRank(typed string) (float64, error) {
	rank, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
	if err != nil || math.IsNaN(rank) || rank < 0 || rank > 1 {
		return 0, locale.M("bulletml.bad-rank", locale.String("Got", typed))
	}
	return rank, nil
}

// FormatRank writes a rank as [ParseRank] reads it.
func FormatRank(rank float64) string { return strconv.FormatFloat(rank, 'f', -1, 64) }

func atLine(line int, id locale.ID, args ...locale.Arg) locale.Message {
	return locale.M("content.at-line", locale.Int("Line", line), locale.Nested("Cause", locale.M(id, args...)))
}

func limit(most int) locale.Arg { return locale.Int("Limit", most) }

// got quotes a part of the file, which may be of any length.
func got(text string) locale.Arg { return locale.String("Got", locale.Abridge(text, 60)) }
