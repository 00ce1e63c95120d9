package blocks

import (
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/locale"
)

// slot writes what one of a block's slots holds.
func (c *compiler) slot(b *Block, i int) string { return c.value(b, i, Find(b.Op).Slots[i]) }

func (c *compiler) value(holder *Block, i int, slot Slot) string {
	in := holder.Input(i)
	if in.Block == nil {
		return c.typed(holder, in.Text, slot.Kind)
	}
	if !c.fits(in.Block, true) {
		if slot.Kind == BooleanSlot {
			return "false"
		}
		return "0"
	}
	code, binds := c.expression(in.Block)
	switch {
	case slot.Kind == NumberSlot && in.Block.Op == Join:
		return "Number(" + code + ")"
	case binds < slot.needs:
		return "(" + code + ")"
	}
	return code
}

func (c *compiler) typed(holder *Block, text string, kind SlotKind) string {
	number, isNumber := Number(text)
	switch {
	case kind.IsText(text):
		return quote(text)
	case kind == BooleanSlot && text != "":
		c.report(holder, "blocks.problem.not-a-test", locale.String("Got", text))
		return "false"
	case kind == BooleanSlot:
		return "false"
	case isNumber:
		return number
	case text != "":
		c.report(holder, "blocks.not-a-number", locale.String("Got", text))
	}
	return "0"
}

func (c *compiler) expression(b *Block) (string, precedence) {
	switch b.Op { //nolint:exhaustive // Most blocks have no constant, and are written from their Spec.
	case Get:
		return c.variables[b.Name], bindsWhole
	case Parameter:
		return c.parameters[slices.Index(c.hat.Parameters, b.Name)], bindsWhole
	case Join:
		// A plus sign joins only if one side is text.
		if isText(b.Input(0)) || isText(b.Input(1)) {
			return c.slot(b, 0) + " + " + c.slot(b, 1), bindsSum
		}
		return "String(" + c.value(b, 0, Slot{Kind: TextSlot}) + ") + " + c.slot(b, 1), bindsSum
	default:
		return c.fill(b), Find(b.Op).binds
	}
}

func isText(in Input) bool {
	if in.Block != nil {
		return in.Block.Op == Join
	}
	return TextSlot.IsText(in.Text)
}

// fill writes a block by the code in its description.
func (c *compiler) fill(b *Block) string {
	spec := Find(b.Op)
	if spec.Function != "" && !slices.Contains(c.functions, spec.Function) {
		c.functions = append(c.functions, spec.Function)
	}
	var pairs []string
	for i := range spec.Slots {
		pairs = append(pairs, "$"+strconv.Itoa(i+1), c.slot(b, i))
	}
	return strings.NewReplacer(pairs...).Replace(spec.Code)
}
