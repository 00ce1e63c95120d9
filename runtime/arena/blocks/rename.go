package blocks

import "slices"

// Clone returns a copy that may be changed.
func (p *Program) Clone() *Program {
	cloned := *p
	cloned.Variables, cloned.Stacks = slices.Clone(p.Variables), slices.Clone(p.Stacks)
	for i := range cloned.Stacks {
		cloned.Stacks[i].Blocks = cloneAll(cloned.Stacks[i].Blocks)
	}
	return &cloned
}

func cloneAll(list []*Block) (clones []*Block) {
	for _, b := range list {
		clones = append(clones, b.clone())
	}
	return clones
}

func (b *Block) clone() *Block {
	if b == nil {
		return nil
	}
	cloned := *b
	cloned.Inputs, cloned.Body, cloned.Else = slices.Clone(b.Inputs), cloneAll(b.Body), cloneAll(b.Else)
	for i := range cloned.Inputs {
		cloned.Inputs[i].Block = cloned.Inputs[i].Block.clone()
	}
	return &cloned
}

// UsesVariable reports whether the block reads or changes a variable.
func (b *Block) UsesVariable(name string) bool {
	return b.Name == name && (b.Op == Get || b.Op == Set || b.Op == Change)
}

// WithVariable returns the program with another name and start for its ith variable. Its blocks follow.
func (p *Program) WithVariable(i int, name, start string) *Program {
	edited := p.Clone()
	for _, b := range edited.All() {
		if b.UsesVariable(p.Variables[i].Name) {
			b.Name = name
		}
	}
	edited.Variables[i].Name, edited.Variables[i].Start = name, start
	return edited
}

// Renaming is a parameter of an edited definition. Was is its place before, or -1 if it is new.
type Renaming struct {
	Name string
	Was  int
}

// WithDefinition returns the program with another name and other parameters for
// one of the author's own blocks. Calls keep the inputs of the parameters that stay.
func (p *Program) WithDefinition(old, name string, parameters []Renaming) *Program {
	edited := p.Clone()
	for _, stack := range edited.Stacks {
		if len(stack.Blocks) > 0 && stack.Blocks[0].Op == Define && stack.Blocks[0].Name == old {
			stack.redefine(name, parameters)
		}
	}
	for _, b := range edited.All() {
		if b.Op != Call || b.Name != old {
			continue
		}
		inputs := make([]Input, len(parameters))
		for i, parameter := range parameters {
			inputs[i].Text = "0"
			if parameter.Was >= 0 {
				inputs[i] = b.Input(parameter.Was)
			}
		}
		b.Name, b.Inputs = name, inputs
	}
	return edited
}

func (s Stack) redefine(name string, parameters []Renaming) {
	hat, renamed := s.Blocks[0], map[string]string{}
	var names []string
	for _, parameter := range parameters {
		names = append(names, parameter.Name)
		if parameter.Was >= 0 && parameter.Was < len(hat.Parameters) {
			renamed[hat.Parameters[parameter.Was]] = parameter.Name
		}
	}
	for _, b := range s.All() {
		if to, kept := renamed[b.Name]; kept && b.Op == Parameter {
			b.Name = to
		}
	}
	hat.Name, hat.Parameters = name, names
}
