package robotfile

import (
	"archive/zip"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// namesIn returns the paths of an archive's files as they are shown.
//
// A name without zip's UTF-8 flag is in UTF-8 if it comes from a Mac, and in the Korean Windows encoding
// if it comes from there. A few of the latter, such as 홍철호, are valid UTF-8 too, so the archive decides for them.
func namesIn(files []*zip.File) []string {
	korean := fromKoreanWindows(files)
	names := make([]string, len(files))
	for i, file := range files {
		name := file.Name
		if korean && file.NonUTF8 && !surelyUTF8(file) {
			if decoded, ok := locale.DecodeKoreanWindows([]byte(name)); ok {
				name = string(decoded)
			}
		}
		names[i] = strings.ReplaceAll(displayed(name), `\`, "/")
	}
	return names
}

// fromKoreanWindows goes by the names that can be read in one way only,
// and lacking those by the system that made the archive.
func fromKoreanWindows(files []*zip.File) bool {
	unflagged := slices.DeleteFunc(slices.Clone(files), func(file *zip.File) bool { return !file.NonUTF8 })
	switch {
	case slices.ContainsFunc(unflagged, notUTF8):
		return true
	case slices.ContainsFunc(unflagged, surelyUTF8):
		return false
	default:
		return slices.ContainsFunc(unflagged, madeOnWindows)
	}
}

func notUTF8(file *zip.File) bool {
	text, _ := locale.DecodeText([]byte(file.Name))
	return string(text) != file.Name
}

// surelyUTF8 looks for a character of three bytes or more, as Hangul is. Korean Windows text passes only for those of two.
func surelyUTF8(file *zip.File) bool {
	const firstOfThreeBytes = 0x800
	return !notUTF8(file) && strings.ContainsFunc(file.Name, func(r rune) bool { return r >= firstOfThreeBytes })
}

func madeOnWindows(file *zip.File) bool {
	const fat, ntfs, infoZipNTFS, vfat = 0, 10, 11, 14
	return slices.Contains([]uint16{fat, ntfs, infoZipNTFS, vfat}, file.CreatorVersion>>8)
}
