package script

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// noMethod words a call of a method that does not exist, with the one that was probably meant.
func noMethod(name string) locale.Message {
	if meant := fromRobocode(name); meant != "" {
		return robocodeHint(name, meant)
	}
	if has(robotapi.OnSpotEvent(), name) && !has(robotapi.OnThis(), name) {
		return locale.M("arena.error.needs-event", locale.String("Name", name))
	}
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

var handlerDefinition = regexp.MustCompile(`(?m)^[ \t]*(?:Robot\.)?prototype\.([oO]n\w{1,40})[ \t]*=[ \t]*function\b`)

// findMisspeltHandler warns of the first method that is named like a handler, but that neither the arena
// nor the script calls. It is otherwise no error, and just never runs. The result may be nil.
func findMisspeltHandler(source string) *arena.Note {
	var handlers []string
	for _, handler := range robotapi.Handlers() {
		handlers = append(handlers, handler.Name)
	}
	const mostSearches = 20
	for _, at := range handlerDefinition.FindAllStringSubmatchIndex(source, mostSearches) {
		name := source[at[2]:at[3]]
		differsInCase := slices.ContainsFunc(handlers, func(h string) bool { return strings.EqualFold(h, name) })
		looksLikeOne := !slices.Contains(handlers, name) && (differsInCase || 'A' <= name[2] && name[2] <= 'Z')
		if looksLikeOne && len(regexp.MustCompile(`\b`+name+`\b`).FindAllStringIndex(source, 2)) == 1 {
			known := locale.String("Handlers", strings.Join(handlers, ", "))
			message := locale.M("arena.note.stray", locale.String("Name", name), known)
			if meant := fromRobocode(name); meant != "" {
				message = robocodeHint(name, meant)
			}
			return &arena.Note{Line: strings.Count(source[:at[2]], "\n") + 1, Message: message}
		}
	}
	return nil
}
