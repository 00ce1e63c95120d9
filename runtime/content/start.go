package content

// StartsPath is the path of the project's named starts.
const StartsPath Path = "/starts"

// NamedStart is a saved moment of a run, from which other runs can begin.
type NamedStart struct {
	Entry[NamedStart]
	// Mode and Seed are those of the run that it was saved from.
	Mode string `json:"mode" field:"hidden"`
	Seed int    `json:"seed" field:"hidden,max=2147483647"`
	// Moment is that run up to the moment, as package replay packs it.
	Moment string `json:"moment" field:"hidden"`
	Extra
}

func (s *NamedStart) check(c *checking, at Path) {
	if s.Moment == "" {
		c.warn(at, "replay.start.empty")
	}
}
