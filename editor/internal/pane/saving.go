package pane

import (
	"strings"

	"playbench/runtime/locale"
)

// PickToSave asks where to save a file, and offers a name for it.
func (e *Env) PickToSave(title locale.ID, name, extension string, picked func(file string)) {
	name = strings.ReplaceAll(name, "/", "-") + extension
	e.Pick(FileRequest{Purpose: SaveFile, Title: title, Extensions: []string{extension}, Name: name}, picked)
}

// ReportWritten logs that a file was written, or else shows why it was not and returns false.
func (e *Env) ReportWritten(file string, err error) bool {
	e.Report(err)
	if err == nil {
		e.Log(Line{Message: locale.M("export.written", locale.String("Path", file))})
	}
	return err == nil
}
