package robotpane

import (
	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
)

// These say where a robot is: by lines and handlers, or by its blocks if it has them.

func (v *programView) describeStop(turn locale.Arg, stop *arena.Statement) locale.Message {
	if block := v.blockAt(stop.Line); block != nil {
		return locale.M("blocks.debug.stopped", turn, locale.Nested("Block", *block))
	}
	return locale.M("robot.debug.stopped", turn, locale.Int("Line", stop.Line), locale.String("Handler", stop.Running.Handler()))
}

func (v *programView) describeWait(turn locale.Arg, script arena.ScriptState) locale.Message {
	handler, line := locale.String("Handler", script.Running.Handler()), locale.Int("Line", script.Line)
	switch block := v.blockAt(script.Line); {
	case block != nil:
		hat := blocks.Find(blocks.Op(script.Running.Handler())).Name()
		return locale.M("blocks.debug.waits", turn, locale.Nested("Hat", hat), locale.Nested("Block", *block))
	case script.IdleLine > 0:
		return locale.M("robot.debug.waits-over", turn, handler, line, locale.Int("Idle", script.IdleLine))
	default:
		return locale.M("robot.debug.waits", turn, handler, line)
	}
}

func (v *programView) describeFault(fault *arena.Note) locale.Message {
	if v.hasBlocks {
		return blocks.Reworded(fault.Message)
	}
	return Briefly(fault)
}

// blockAt names the block that wrote a line, or is nil.
func (v *programView) blockAt(line int) *locale.Message {
	if !v.hasBlocks {
		return nil
	}
	b := v.blocks.code.BlockAt(line)
	if b == nil || blocks.Find(b.Op) == nil {
		return nil
	}
	return new(b.Wording())
}
