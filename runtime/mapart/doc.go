// Package mapart is the one way in which a map is drawn.
//
// A [Lister] lists the pictures in a rectangle of a map. A game draws that list
// with Ebitengine, and a [Compositor] draws it for the map pane, the minimap and
// [PNG]. [Sprite] turns a sprite id of the content into pictures, and a [TerrainBrush] picks the tiles that join up.
package mapart
