package contest

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// noteCopy warns of an opponent that was handed in, by design or from a project that has lost its exam.
func noteCopy(exam arena.Exam, mark Mark) Mark {
	for _, opponent := range exam.Opponents {
		if opponent.Source == mark.Robot.Source && mark.Status.Scored() && mark.Reason == nil {
			mark.Status, mark.Reason = Warned, new(locale.M("arena.grade.copy", locale.String("Name", opponent.Name)))
		}
	}
	return mark
}

// copiesHiddenChampion reports whether a student's code is the stock opponent that the exam hides.
// No exam can keep that one secret, since it comes with the program.
func copiesHiddenChampion(exam arena.Exam, student arena.Entrant) bool {
	hidden := slices.ContainsFunc(exam.Opponents, func(o arena.Entrant) bool { return o.Hidden && holdsChampion(o.Source) })
	return hidden && holdsChampion(student.Source)
}

var championPhrases = sync.OnceValue(func() map[string]bool { return phrasesOf(string(content.Champion().Code())) })

// holdsChampion reports whether code has most of the champion's, whatever its names, numbers, comments and layout.
func holdsChampion(source string) bool {
	shared := 0
	for phrase := range phrasesOf(source) {
		if championPhrases()[phrase] {
			shared++
		}
	}
	return 2*shared > len(championPhrases())
}

// phraseLength, in characters of a script's outline, is about one long statement.
const phraseLength = 24

var (
	commentOrSpace = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|[\s;]+`)
	nameOrNumber   = regexp.MustCompile(`[\p{L}\d_$.]+`)
)

// phrasesOf is every stretch of a script's outline, in which all names and numbers look alike.
func phrasesOf(source string) map[string]bool {
	outline := nameOrNumber.ReplaceAllString(commentOrSpace.ReplaceAllString(source, ""), "x")
	outline = strings.ReplaceAll(outline, "-", "")
	phrases := map[string]bool{}
	for i := range len(outline) - phraseLength + 1 {
		phrases[outline[i:i+phraseLength]] = true
	}
	return phrases
}
