package content

import (
	"playbench/assets/examples"
	"playbench/runtime/locale"
)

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

// FromExample begins an author's project. A classroom draws its own seed, since every student has the example's.
// Given a language, the empty one's title is in that alone, or the other would stay "My game" unseen when they change it.
func FromExample(id examples.ID, language locale.Language) (*Project, error) {
	p, err := Example(id)
	switch {
	case err != nil:
	case id == examples.Classroom:
		p.Exams[0].Seed = drawSeed()
	case id == examples.Empty && language != "":
		p.Title = locale.Plain(p.Title.In(language))
	}
	return p, err
}
