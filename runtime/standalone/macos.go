package standalone

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"fmt"

	"howett.net/plist"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/mapart"
)

type infoPlist struct {
	CFBundleName, CFBundleDisplayName, CFBundleIdentifier string
	CFBundleExecutable, CFBundleIconFile                  string
	CFBundlePackageType, CFBundleInfoDictionaryVersion    string
	CFBundleShortVersionString, CFBundleVersion           string
	LSMinimumSystemVersion                                string
	NSHighResolutionCapable                               bool
}

func (g *game) macOS() ([]disk.File, error) {
	program, err := g.universal("darwin-amd64", "darwin-arm64")
	if err != nil {
		return nil, err
	}
	// An identifier may hold only ASCII, so it is made from the title's hash.
	hash := sha256.Sum256([]byte(g.title))
	info, err := plist.MarshalIndent(infoPlist{
		CFBundleName: g.title, CFBundleDisplayName: g.title,
		CFBundleIdentifier: fmt.Sprintf("org.playbench.game.g%x", hash[:6]),
		CFBundleExecutable: "game", CFBundleIconFile: "icon.icns",
		CFBundlePackageType: "APPL", CFBundleInfoDictionaryVersion: "6.0",
		CFBundleShortVersionString: "1.0", CFBundleVersion: "1", LSMinimumSystemVersion: "12.0", NSHighResolutionCapable: true,
	}, plist.XMLFormat, "\t")
	contents := g.name + ".app/Contents/"
	return []disk.File{
		{Path: contents + "MacOS/game", Data: program, Program: true},
		{Path: contents + "Info.plist", Data: info},
		{Path: contents + "Resources/icon.icns", Data: g.icns()},
		{Path: contents + "Resources/" + disk.GameResource, Data: g.archive},
	}, err
}

// universal joins players for several processors into one Mach-O file. Each
// keeps its bytes, and so its signature.
func (g *game) universal(players ...string) ([]byte, error) {
	const alignment = 14 // As a power of two: a page on Apple's processors.
	header := []uint32{macho.MagicFat, uint32(len(players))}
	joined := bytes.Repeat([]byte{0}, 1<<alignment) // Room for the header.
	for _, name := range players {
		program := g.player(name)
		thin, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		joined = append(joined, make([]byte, -len(joined)&(1<<alignment-1))...)
		header = append(header, uint32(thin.Cpu), thin.SubCpu, uint32(len(joined)), uint32(len(program)), alignment)
		joined = append(joined, program...)
	}
	_, err := binary.Encode(joined, binary.BigEndian, header)
	return joined, err
}

// icns is a list of PNG files, each after its type and its length, inside one more such block.
func (g *game) icns() []byte {
	block := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var pictures []byte
	for i, kind := range []string{"ic07", "ic08", "ic09"} {
		pictures = append(pictures, block(kind, bitmap.EncodePNG(mapart.Fit(g.icon, 128<<i)))...)
	}
	return block("icns", pictures)
}
