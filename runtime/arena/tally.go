package arena

// Tally counts what a tank did and suffered. It earns no points, but tells why they were not earned.
type Tally struct {
	Shots int `json:"shots"`
	// Hits is its shots that hit, and Struck the shots that hit it.
	Hits   int `json:"hits"`
	Struck int `json:"struck"`
	// Walls is how often it drove into one.
	Walls int `json:"walls"`
}

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Shots + u.Shots, t.Hits + u.Hits, t.Struck + u.Struck, t.Walls + u.Walls}
}
