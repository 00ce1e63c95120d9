package form

import "playbench/runtime/content"

// KindOf returns the oneof part that says what a step or an action does, or nil if its kind is unknown to this version.
func KindOf(n *content.Node) *content.Node {
	for part := range n.Children() {
		if part.Field.OneOf && part.Present() {
			return part
		}
	}
	return nil
}
