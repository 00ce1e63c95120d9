package content

import "playbench/assets/examples"

// Example reads one of the projects that ship with the program.
func Example(id examples.ID) (*Project, error) {
	data, err := examples.Bundle(id)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Starter returns the starter project. It is embedded and tested, so it panics
// only if the build is broken.
func Starter() *Project {
	p, err := Example(examples.Starter)
	if err != nil {
		panic(err)
	}
	return p
}
