package standalone

import (
	_ "embed"
	"encoding/base64"
	"html"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

var (
	//go:embed page/page.html
	page string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/load.js
	loadScript string
	//go:embed page/streams.js
	streamsScript string
	//go:embed page/touch.js
	touchScript string
	//go:embed page/sound.js
	soundScript string
	//go:embed page/robots.js
	robotsScript string
)

// partBytes is how much of the program makes one step of the loading bar.
const partBytes = 192 << 10

// web puts the whole game in one page, because a page opened from disk may not fetch other files.
func (g *game) web() ([]disk.File, error) {
	icon := bitmap.EncodePNG(mapart.Fit(g.icon, 64))
	tr, encode := locale.New(g.Language), base64.StdEncoding.EncodeToString
	var parts []string
	for part := range slices.Chunk(g.player(webPlayer), partBytes) {
		parts = append(parts, `<script>part("`+encode(part)+`");</script>`)
	}
	// A replacer never looks into what it has put in, so a title cannot name a blank.
	filled := strings.NewReplacer(
		"{{language}}", string(g.Language), "{{title}}", html.EscapeString(g.title),
		"{{loading}}", html.EscapeString(tr.T("standalone.loading")),
		"{{failed}}", html.EscapeString(tr.T("standalone.no-browser")),
		"{{icon}}", encode(icon), "{{style}}", pageStyle, "{{game}}", encode(g.archive),
		"{{support}}", string(g.player(webSupport)),
		"{{scripts}}", loadScript+streamsScript+touchScript+soundScript+robotsScript,
		"{{parts}}", strconv.Itoa(len(parts)), "{{program}}", strings.Join(parts, "\n"),
	).Replace(page)
	return []disk.File{{Path: "index.html", Data: []byte(filled)}}, nil
}
