// Package tilesets embeds the built-in tilesets, which scripts/art draws. A project takes
// a copy of one that it uses, so only the editor links them.
package tilesets

import "embed"

//go:embed *.json
var files embed.FS

// IDs lists the tilesets, first the one that a project's first layer brings.
func IDs() []string { return []string{"town", "interior", "dungeon"} }

// File returns a tileset as a bundle would hold it.
func File(id string) ([]byte, error) { return files.ReadFile(id + ".json") }
