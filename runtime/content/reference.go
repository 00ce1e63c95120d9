package content

// Targets returns the list that a reference picks from: the nearest one of its
// target type in a struct that encloses it. It is nil if there is none.
func (n *Node) Targets() *Node {
	target := n.Type.Target()
	for scope := n.parent; scope != nil; scope = scope.parent {
		for _, f := range scope.Type.Fields {
			if f.Type.Element == target {
				return scope.field(f)
			}
		}
	}
	return nil
}

// references finds every reference to an entry, even one that does not apply at present.
func (n *Node) references() []*Node {
	var found []*Node
	id, list := n.Key(), n.parent.Path()
	n.parent.parent.Walk(func(r *Node) bool {
		byID := r.Type.Kind == KindReference && r.String() == id && r.Type.Target() == n.Type && r.Targets().Path() == list
		asSprite := r.Type.Kind == KindSprite && n.Type == TypeOf[Picture]() && SpriteID(r.String()) == SpriteOf(ID[Picture](id))
		if byID || asSprite {
			found = append(found, r)
		}
		return true
	})
	return found
}

// Users lists the places outside an entry that would dangle without it.
func (p *Project) Users(entry Path) []Path {
	n, ok := p.At(entry)
	if !ok || !n.Type.IsEntry() {
		return nil
	}
	var users []Path
	for _, r := range n.references() {
		if path := r.Path(); r.Applies() && !entry.Contains(path) {
			users = append(users, path)
		}
	}
	return users
}
