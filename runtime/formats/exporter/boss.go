package exporter

import (
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// BossExtensions lists the kinds of file that a boss can be written as.
func BossExtensions() []string { return []string{".csv", ".json"} }

// Boss writes a boss's numbers as the kind of file that the path's extension
// names. The error names the file.
func Boss(p *content.Project, id content.ID[content.Boss], path string, tr *locale.Translator) error {
	var data []byte
	var err error
	kind := bossTable()
	switch foreignmap.Extension(path) {
	case ".csv":
		data, err = bosstable.CSV(p, id, tr)
	case ".json":
		kind = bossJSON()
		data, err = bosstable.JSON(p, id)
	default:
		err = errUnknownKind(BossExtensions())
	}
	if err != nil {
		return locale.At(path, err)
	}
	return kind.Write(path, data)
}
