package importer

import (
	"context"
	"errors"

	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// readRobot takes code that does not parse too, so that it can be mended in the
// editor. A robot that is replaced keeps its name and colour.
func readRobot(j *job) error {
	code, err := robotfile.Decode(j.data)
	if err != nil {
		return err
	}
	source := content.Script(code)
	var program *content.Blocks
	if j.options.AsBlocks {
		read, warnings, err := fromscript.Read(string(source))
		if err != nil {
			return err
		}
		program, source, j.Warnings = &content.Blocks{Program: *read}, "", warnings
	} else {
		var checker worker.Worker
		defer checker.Close()
		mistake, err := checker.Check(context.Background(), string(source))
		if unchecked, ok := errors.AsType[locale.Message](err); ok {
			j.Warnings = append(j.Warnings, unchecked)
		} else if mistake != nil {
			j.warn("content.at-line", locale.Int("Line", mistake.Line), locale.Nested("Cause", mistake.Message))
		}
	}
	robots := j.change.Project().Robots
	robot := &content.Robot{Color: arena.SeatColor(len(robots)), Source: source, Blocks: program, ImportedFrom: j.source()}
	runs := robot.Code()
	id, old := target(j, robots, func(r *content.Robot) candidate {
		return candidate{id: string(r.ID), sources: []string{r.ImportedFrom, r.Link}, unchanged: r.Code() == runs}
	})
	j.Place = content.Root.Join("robots", string(id))
	if old != nil {
		j.change.SetProgram(j.Place, source, program)
		j.change.Set(j.Place.Join("importedFrom"), robot.ImportedFrom)
		j.Summary = locale.M("arena.import.replaced", locale.String("ID", string(id)))
		return nil
	}
	robot.ID, robot.Name = id, locale.Plain(j.name())
	j.change.Insert(j.Place.Parent(), len(robots), robot)
	j.Summary = locale.M("arena.import.added", locale.String("ID", string(id)))
	return nil
}
