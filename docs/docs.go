// Package docs holds the manual that the editor shows. No player imports it.
package docs

import "embed"

// Files are the pages, their translations in a folder for each language, and their pictures.
//
//go:embed *.md ko/*.md pictures/*.png sprites.png
var Files embed.FS
