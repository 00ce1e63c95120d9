package content

import (
	"iter"

	"playbench/runtime/locale"
)

// PatternsPath is the list of named patterns.
const PatternsPath Path = "/patterns"

// Pattern is a timeline with a name, which any skill, shot or other pattern can play.
type Pattern struct {
	Entry[Pattern]
	Actions []Action `json:"actions" field:"hidden"`
	Extra
}

// Group plays a timeline of its own at each release, so that several actions repeat and turn as one.
type Group struct {
	Actions []Action `json:"actions" field:"hidden"`
	Extra
}

func (g *Group) visit(v ActionVisitor)  { v.Group(g) }
func (g *Group) occupies(p *Pace) Ticks { return min(p.Length(g.Actions), longestAction) }

// Play is a [Group] whose timeline is a named pattern.
type Play struct {
	Pattern ID[Pattern] `json:"pattern"`
	Extra
}

func (p *Play) visit(v ActionVisitor)     { v.Play(p) }
func (p *Play) occupies(pace *Pace) Ticks { return pace.patternLength(p.Pattern) }

// Timeline returns the actions within an action: those of a group, or those that its shots or its zone carry out.
// The path leads to them from the action, and is empty for a kind that has none.
func (a *Action) Timeline() ([]Action, Path) {
	switch {
	case a.Group != nil:
		return a.Group.Actions, "/group/actions"
	case a.Projectile != nil:
		return a.Projectile.Actions, "/projectile/actions"
	case a.Zone != nil:
		return a.Zone.Actions, "/zone/actions"
	default:
		return nil, ""
	}
}

// AllActions yields some actions, those within them and those of the patterns that they play, each once.
func (p *Project) AllActions(actions []Action) iter.Seq[*Action] { return p.actionsFrom(actions, true) }

// OwnActions is AllActions without those that shots and zones carry out.
func (p *Project) OwnActions(actions []Action) iter.Seq[*Action] {
	return p.actionsFrom(actions, false)
}

// actionsFrom goes on into the timelines of shots and zones only if it is asked to.
func (p *Project) actionsFrom(actions []Action, intoShots bool) iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		seen := map[*Pattern]bool{}
		for lists := [][]Action{actions}; len(lists) > 0; lists = lists[1:] {
			for i := range lists[0] {
				action := &lists[0][i]
				if !yield(action) {
					return
				}
				if within, _ := action.Timeline(); len(within) > 0 && (intoShots || action.Group != nil) {
					lists = append(lists, within)
				}
				if action.Play == nil {
					continue
				}
				if pattern := p.Patterns.Find(action.Play.Pattern); pattern != nil && !seen[pattern] {
					seen[pattern], lists = true, append(lists, pattern.Actions)
				}
			}
		}
	}
}

func (p *Pattern) check(c *checking, at Path) {
	c.atMost(at.Join("actions"), len(p.Actions), MaxActions)
	for action := range c.project.OwnActions(p.Actions) {
		if action.Play != nil && action.Play.Pattern == p.ID {
			c.error(at, "boss.plays-itself", locale.Wording("Pattern", p.ShownName()))
			return
		}
	}
}

func (a *Action) check(c *checking, at Path) {
	within, path := a.Timeline()
	c.atMost(at+path, len(within), MaxActions)
	if a.Group != nil {
		return
	}
	for action := range c.project.OwnActions(within) {
		if action.Dash != nil || action.Charge != nil {
			c.warn(at+path, "boss.shot-rushes")
			return
		}
	}
}
