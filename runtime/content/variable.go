package content

// Variable is a whole number that a story remembers.
type Variable struct {
	Entry[Variable]
	Start int `json:"start"`
	Extra
}

// Quest is an entry of the player's quest log.
type Quest struct {
	Entry[Quest]
	Text Text `json:"text" field:"multiline"`
	// BegunBy is empty for a quest that is in the log from the start.
	BegunBy ID[Flag] `json:"begunBy,omitempty" field:"optional"`
	DoneBy  ID[Flag] `json:"doneBy,omitempty" field:"optional"`
	Extra
}

func (q *Quest) check(c *checking, at Path) { c.placeholders(at.Join("text"), q.Text) }
