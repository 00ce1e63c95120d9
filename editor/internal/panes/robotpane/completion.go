package robotpane

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
	"playbench/widgets/codeeditor"
)

// These read one line, or scan the text, because code that is being typed seldom parses.
var (
	ownerPattern = regexp.MustCompile(`([\pL\pN_$]*)\.$`)
	fieldPattern = regexp.MustCompile(`\bthis\.([\pL_$][\pL\pN_$]*)\s*=[^=]|\bprototype\.([\pL_$][\pL\pN_$]*)\s*=[^=]`)
	eventPattern = regexp.MustCompile(`onEnemySpot\s*(?:[=:]\s*(?:function)?\s*)?\(\s*([\pL_$][\pL\pN_$]*)`)
	// declaring matches where a new name goes, which nothing can complete.
	declaring = regexp.MustCompile(`\b(?:var|let|const|function)\s+$`)
)

// completions lists what can follow the start of a line in the editor's text.
func completions(tr *locale.Translator, before string, editor *codeeditor.Editor) []codeeditor.Completion {
	var list []codeeditor.Completion
	offer := func(owner string, methods []robotapi.Method) {
		for _, m := range methods {
			snippet := snippetFor(m)
			snippet.Before = owner + snippet.Before
			label, help := owner+m.Signature(), tr.T(m.Help())
			list = append(list, codeeditor.Completion{Name: m.Name, Label: label, Help: help, Snippet: snippet})
		}
	}
	switch dotted := ownerPattern.FindStringSubmatch(before); {
	case dotted == nil && declaring.MatchString(before):
	case dotted == nil && editor.InBlock():
		offer("this.", robotapi.OnThis())
	case dotted == nil:
		offer("prototype.", robotapi.Handlers())
	case dotted[1] == "prototype":
		offer("", robotapi.Handlers())
	case dotted[1] == "this" || dotted[1] == "self":
		offer("", robotapi.OnThis())
		list = append(list, ownNames(tr, editor.Text())...)
	case dotted[1] == "Math":
		list = mathNames(tr)
	case dotted[1] == eventName(editor.Text()):
		offer("", robotapi.OnSpotEvent())
	}
	return list
}

// snippetFor is a method as it is written after its owner's dot.
func snippetFor(m robotapi.Method) codeeditor.Snippet {
	switch {
	case m.Kind == robotapi.Handler:
		return codeeditor.Snippet{Before: m.Name + " = function (" + m.Parameter + ") {\n  ", After: "\n};"}
	case m.Kind == robotapi.Output:
		return codeeditor.Snippet{Before: m.Name + "(", Selected: "this.getHp()", After: ");"}
	case m.Parameter == "":
		return codeeditor.Snippet{Before: m.Name + "()"}
	default:
		return codeeditor.Snippet{Before: m.Name + "(", Selected: strconv.FormatFloat(m.Example, 'f', -1, 64), After: ");"}
	}
}

// eventName is what the script calls the parameter of onEnemySpot.
func eventName(source string) string {
	if found := eventPattern.FindStringSubmatch(source); found != nil {
		return found[1]
	}
	return "e"
}

// ownNames is the fields and methods that the script gives its robot.
func ownNames(tr *locale.Translator, source string) []codeeditor.Completion {
	var names []string
	for line := range strings.Lines(source) {
		// Most lines fail these tests, which are far quicker than the pattern.
		if !strings.Contains(line, "=") || !strings.Contains(line, "this.") && !strings.Contains(line, "prototype.") {
			continue
		}
		for _, found := range fieldPattern.FindAllStringSubmatch(line, -1) {
			names = append(names, found[1]+found[2])
		}
	}
	slices.Sort(names)
	var list []codeeditor.Completion
	help, handlers := tr.T("robot.help.own"), robotapi.Handlers()
	for _, name := range slices.Compact(names) {
		if !slices.ContainsFunc(handlers, func(m robotapi.Method) bool { return m.Name == name }) {
			snippet := codeeditor.Snippet{Before: name}
			list = append(list, codeeditor.Completion{Name: name, Label: name, Help: help, Snippet: snippet})
		}
	}
	return list
}

// mathNames is the part of Math that aiming and steering need.
func mathNames(tr *locale.Translator) []codeeditor.Completion {
	var list []codeeditor.Completion
	for _, label := range []string{
		"abs(x)", "atan2(y, x)", "cos(radians)", "floor(x)", "hypot(x, y)", "max(a, b)", "min(a, b)",
		"PI", "random()", "round(x)", "sign(x)", "sin(radians)", "sqrt(x)",
	} {
		name, _, isCall := strings.Cut(label, "(")
		snippet := codeeditor.Snippet{Before: name}
		if isCall {
			snippet = codeeditor.Snippet{Before: name + "(", After: ")"}
		}
		help := tr.T(locale.ID("robot.help.math." + name))
		list = append(list, codeeditor.Completion{Name: name, Label: label, Help: help, Snippet: snippet})
	}
	return list
}
