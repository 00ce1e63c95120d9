package standalone

import (
	_ "embed"
	"encoding/base64"
	"html"
	"strings"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

//go:embed page.html
var page string

// web puts the whole game in one page, because a page opened from disk may not fetch other files.
func (g *game) web() ([]disk.File, error) {
	program, support := g.player("web.wasm.gz"), g.player("wasm_exec.js")
	icon := bitmap.EncodePNG(mapart.Fit(g.icon, 64))
	tr, encode := locale.New(g.Language), base64.StdEncoding.EncodeToString
	// A replacer never looks into what it has put in, so a title cannot name a blank.
	filled := strings.NewReplacer(
		"{{language}}", string(g.Language), "{{title}}", html.EscapeString(g.title),
		"{{loading}}", html.EscapeString(tr.T("standalone.loading")),
		"{{failed}}", html.EscapeString(tr.T("standalone.no-browser")),
		"{{icon}}", encode(icon), "{{game}}", encode(g.archive), "{{program}}", encode(program), "{{support}}", string(support),
	).Replace(page)
	return []disk.File{{Path: "index.html", Data: []byte(filled)}}, nil
}
