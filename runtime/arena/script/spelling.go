package script

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// noMethod words a call of a method that does not exist, with the one that was probably meant.
func noMethod(name string) locale.Message {
	meant, least := "", min(3, len(name)/3)+1
	for _, method := range slices.Concat(robotapi.OnThis(), robotapi.OnSpotEvent()) {
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(method.Name)); distance < least {
			meant, least = method.Name, distance
		}
	}
	// With the right name, the method was called on the wrong object.
	if meant == "" || meant == name {
		return locale.M("arena.error.no-method", locale.String("Name", name))
	}
	return locale.M("arena.error.misspelt", locale.String("Name", name), locale.String("Meant", meant))
}

// strayHandler is a method named like a handler that neither the arena nor the script calls.
type strayHandler struct {
	line    int
	message locale.Message
}

var handlerDefinition = regexp.MustCompile(`(?m)^[ \t]*(?:Robot\.)?prototype\.([oO]n\w{1,40})[ \t]*=[ \t]*function\b`)

// findStrayHandler returns the first, or nil. A misspelt handler is otherwise no error, and just never runs.
func findStrayHandler(source string) *strayHandler {
	var handlers []string
	for _, handler := range robotapi.Handlers() {
		handlers = append(handlers, handler.Name)
	}
	const mostSearches = 20
	for _, at := range handlerDefinition.FindAllStringSubmatchIndex(source, mostSearches) {
		name := source[at[2]:at[3]]
		looksLikeOne := 'A' <= name[2] && name[2] <= 'Z' || slices.ContainsFunc(handlers, func(h string) bool { return strings.EqualFold(h, name) })
		if looksLikeOne && !slices.Contains(handlers, name) && len(regexp.MustCompile(`\b`+name+`\b`).FindAllStringIndex(source, 2)) == 1 {
			return &strayHandler{
				line:    strings.Count(source[:at[2]], "\n") + 1,
				message: locale.M("arena.note.stray", locale.String("Name", name), locale.String("Handlers", strings.Join(handlers, ", "))),
			}
		}
	}
	return nil
}
