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
	// An identifier may hold only ASCII, so it is made from the title's hash.
	hash := sha256.Sum256([]byte(g.title))
	identifier := fmt.Sprintf("org.playbench.game.g%x", hash[:6])
	info, err := plist.MarshalIndent(infoPlist{
		CFBundleName: g.title, CFBundleDisplayName: g.title,
		CFBundleIdentifier: identifier,
		CFBundleExecutable: "game", CFBundleIconFile: "icon.icns",
		CFBundlePackageType: "APPL", CFBundleInfoDictionaryVersion: "6.0",
		CFBundleShortVersionString: "1.0", CFBundleVersion: "1", LSMinimumSystemVersion: "12.0", NSHighResolutionCapable: true,
	}, plist.XMLFormat, "\t")
	if err != nil {
		return nil, err
	}
	resources := []disk.File{
		{Path: "Resources/" + disk.GameResource, Data: g.archive},
		{Path: "Resources/icon.icns", Data: g.icns()},
	}
	sealed := seal{identifier: identifier, info: info, resources: codeResources(resources)}
	program, err := g.universal(sealed, intelMacPlayer, appleMacPlayer)
	files := append([]disk.File{
		{Path: "MacOS/game", Data: program, Program: true},
		{Path: "Info.plist", Data: info},
		{Path: "_CodeSignature/CodeResources", Data: sealed.resources},
	}, resources...)
	for i := range files {
		files[i].Path = g.name + ".app/Contents/" + files[i].Path
	}
	return files, err
}

// universal signs players for several processors, and joins them into one Mach-O file.
func (g *game) universal(sealed seal, players ...string) ([]byte, error) {
	const alignment = 14 // As a power of two: a page on Apple's processors.
	header := []uint32{macho.MagicFat, uint32(len(players))}
	joined := bytes.Repeat([]byte{0}, 1<<alignment) // Room for the header.
	for _, name := range players {
		program := g.player(name)
		thin, err := macho.NewFile(bytes.NewReader(program))
		if err == nil {
			program, err = sealed.sign(program, thin)
		}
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
