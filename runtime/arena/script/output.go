package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// The caps on what one robot can say.
const (
	printsPerTurn  = 100
	printsPerRound = 5000
	errorsPerRound = 20
	longestOutput  = 500
)

// output is the state behind those caps.
type output struct {
	printedThisTurn, printed int
	warnedOfCap              bool
	// reported holds the lines whose error has been reported in this round.
	reported map[int]bool
}

func (r *robot) noteOf(kind arena.NoteKind, line int, message locale.Message) arena.Note {
	return arena.Note{Kind: kind, Seat: r.seat, Round: r.round.number, Turn: r.round.Turn(), Line: line, Message: message}
}

func (r *robot) note(kind arena.NoteKind, line int, message locale.Message) {
	r.round.notes = append(r.round.notes, r.noteOf(kind, line, message))
}

func (r *robot) debug(call goja.FunctionCall) {
	if len(call.Arguments) == 0 {
		r.throw("TypeError", locale.M("arena.error.nothing-to-print"))
	}
	r.print(call.Argument(0).String)
}

// print words a line only if it is within the caps.
func (r *robot) print(word func() string) {
	if r.printedThisTurn == printsPerTurn || r.printed == printsPerRound {
		if !r.warnedOfCap {
			r.warnedOfCap = true
			warning := locale.M("arena.note.flood", locale.Int("Turn", printsPerTurn), locale.Int("Round", printsPerRound))
			r.note(arena.NoteWarning, r.currentLine(), warning)
		}
		return
	}
	r.printedThisTurn++
	r.printed++
	// The catalogue takes an empty wording for a missing one.
	text := cmp.Or(locale.Abridge(word(), longestOutput), " ")
	r.note(arena.NoteOutput, r.currentLine(), locale.M("arena.note.output", locale.String("Text", text)))
}

// reportError notes an uncaught error, once a round for each line: a mistake in
// onIdle would otherwise be reported in every turn.
func (r *robot) reportError(line int, thrown goja.Value) {
	if r.reported[line] || len(r.reported) == errorsPerRound {
		return
	}
	r.reported[line] = true
	message := r.exceptionMessage(thrown)
	if i := slices.IndexFunc(r.program.missingCalls, func(n arena.Note) bool { return n.Line == line }); i >= 0 {
		message = r.program.missingCalls[i].Message
	}
	r.note(arena.NoteError, line, message)
}

// trackRejection keeps the promises that were rejected with nothing to catch
// the error. That is what becomes of an error in an async function.
func (r *robot) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionHandle {
		r.rejected = slices.DeleteFunc(r.rejected, func(other *goja.Promise) bool { return other == promise })
	} else if len(r.rejected) < errorsPerRound {
		r.rejected = append(r.rejected, promise)
	}
}

// reportRejections notes the errors of this turn that the script has not caught by its end.
func (r *robot) reportRejections() {
	rejected := r.rejected
	r.rejected = nil
	for _, promise := range rejected {
		line := 0
		if thrown, ok := promise.Result().(*goja.Object); ok && thrown.ClassName() == "Error" {
			// The engine tells where an error was made only when it is thrown.
			line = firstLine(r.vm.Try(func() { panic(thrown) }).Stack())
		}
		r.reportError(line, promise.Result())
	}
}

func (r *robot) exceptionMessage(thrown goja.Value) locale.Message {
	if thrown == r.thrown {
		return r.thrownMessage
	}
	// What was thrown may have a toString that throws in turn.
	text, err := r.stringify(goja.Undefined(), thrown)
	if err != nil {
		return locale.M("arena.error.thrown", locale.String("Text", shortText(thrown)))
	}
	english := cmp.Or(locale.Abridge(text.String(), longestOutput), `""`)
	if name, ok := between(english, "ReferenceError: ", " is not defined"); ok {
		return notDefined(name)
	}
	if name, ok := between(english, "TypeError: Object has no member '", "'"); ok {
		return noMethod(name)
	}
	return locale.M("arena.error.thrown", locale.String("Text", english))
}

func between(s, prefix, suffix string) (string, bool) {
	s, starts := strings.CutPrefix(s, prefix)
	s, ends := strings.CutSuffix(s, suffix)
	return s, starts && ends
}
