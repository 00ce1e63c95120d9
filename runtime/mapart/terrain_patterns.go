package mapart

import (
	"image"

	"playbench/runtime/content"
)

// TerrainPatterns lists, in rising order, every set of parts that a way of joining can call for.
func TerrainPatterns(joins content.Joining) (patterns []content.Parts) {
	for parts := range content.JoinBoth.Parts() + 1 {
		whole := joins == content.JoinCorners || parts == withoutLooseCorners(parts|content.MiddlePart)
		if parts&^joins.Parts() == 0 && whole {
			patterns = append(patterns, parts)
		}
	}
	return patterns
}

// withoutLooseCorners keeps only the corners whose two sides are there too.
func withoutLooseCorners(parts content.Parts) content.Parts {
	for _, corner := range corners() {
		if sides := content.PartAt(image.Pt(corner.X, 0)) | content.PartAt(image.Pt(0, corner.Y)); parts&sides != sides {
			parts &^= content.PartAt(corner)
		}
	}
	return parts
}

func corners() [4]image.Point { return [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} }
