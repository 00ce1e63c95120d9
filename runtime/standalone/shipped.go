package standalone

import "playbench/runtime/content"

// forPlayers leaves out what is the author's own: where their files are, their
// exams, and their robots unless the arena is played. Named starts go too, since
// each holds a whole earlier project.
func forPlayers(p *content.Project) *content.Project {
	shipped := *p
	shipped.Exams, shipped.Starts = nil, nil
	shipped.Robots = copies(p.Robots, func(r *content.Robot) { r.Link = "" })
	shipped.Pictures = copies(p.Pictures, func(picture *content.Picture) { picture.Link = "" })
	shipped.Maps = copies(p.Maps, func(m *content.Map) { m.Source = nil })
	if !p.Game.Arena {
		shipped.Robots, shipped.Matches = nil, nil
	}
	return &shipped
}

// copies changes a copy of each entry, because the open project shares them.
func copies[T any](list content.List[T], change func(*T)) content.List[T] {
	changed := make(content.List[T], len(list))
	for i, entry := range list {
		changed[i] = new(*entry)
		change(changed[i])
	}
	return changed
}
