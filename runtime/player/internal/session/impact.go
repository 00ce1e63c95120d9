package session

// Impact is how strongly a player wants hits, deaths and changes of phase shown. The zero value is in full.
type Impact struct {
	Flash     Strength `json:"flash,omitzero"`
	Particles Strength `json:"particles,omitzero"`
	Freeze    Strength `json:"freeze,omitzero"`
	Shake     Strength `json:"shake,omitzero"`
}

// Strength is how much there is of one effect.
type Strength string

// The strengths.
const (
	Full Strength = ""
	Half Strength = "half"
	Off  Strength = "off"
)

// Share is the strength from 0 to 1.
func (s Strength) Share() float64 {
	switch s {
	case Half:
		return 0.5
	case Off:
		return 0
	case Full:
	}
	return 1
}

// Next is the strength that follows in the settings, which go round.
func (s Strength) Next() Strength {
	switch s {
	case Half:
		return Off
	case Off:
		return Full
	case Full:
	}
	return Half
}

// Freeze holds the next tick back for the time of so many, or fewer if the player has asked. Keys wait for that tick.
func (h *Host) Freeze(ticks int) { h.Frozen = max(h.Frozen, float64(ticks)*h.Impact.Freeze.Share()) }
