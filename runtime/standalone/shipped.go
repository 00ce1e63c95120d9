package standalone

import (
	"slices"

	"playbench/runtime/content"
)

// forPlayers leaves out what is the author's own: all that is private, their exams,
// and every robot that no player can meet, such as an exam's opponent or answer.
func forPlayers(p *content.Project) *content.Project {
	shipped := p.Public()
	shipped.Exams, shipped.Tasks = nil, nil
	if !p.Game.Arena {
		shipped.Matches = nil
	}
	shipped.Robots = slices.DeleteFunc(shipped.Robots, func(r *content.Robot) bool { return !seated(shipped, r.ID) })
	return shipped
}

func seated(p *content.Project, robot content.ID[content.Robot]) bool {
	return slices.ContainsFunc(p.Matches, func(m *content.Match) bool {
		return slices.ContainsFunc(m.Seats, func(s content.Seat) bool { return s.Robot == robot })
	})
}
