// Package translations embeds the message catalogue: AREA.en.json and
// AREA.ko.json for each area of the product, in go-i18n's flat JSON form.
package translations

import "embed"

// Files holds every catalogue file.
//
//go:embed *.json
var Files embed.FS
