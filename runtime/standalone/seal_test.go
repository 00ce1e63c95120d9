package standalone

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"slices"
	"testing"

	"howett.net/plist"
)

// macProgram is laid out as Go's linker does it: only a program for Apple's processors comes signed.
func macProgram(t *testing.T, cpu macho.Cpu) []byte {
	const textSize, linkEditSize, oldSignatureSize = 8192, 1001, 105
	segment := func(name string, offset, size uint64) macho.Segment64 {
		s := macho.Segment64{Cmd: macho.LoadCmdSegment64, Len: 72, Offset: offset, Filesz: size, Memsz: size}
		copy(s.Name[:], name)
		return s
	}
	commands, err := binary.Append(nil, binary.LittleEndian,
		[]macho.Segment64{segment("__TEXT", 0, textSize), segment("__LINKEDIT", textSize, linkEditSize)})
	must(t, err)
	count := uint32(2)
	if cpu == macho.CpuArm64 {
		count++
		commands, err = binary.Append(commands, binary.LittleEndian,
			[]uint32{0x1d, 16, textSize + linkEditSize - oldSignatureSize, oldSignatureSize})
		must(t, err)
	}
	program := make([]byte, textSize+linkEditSize)
	_, err = binary.Encode(program, binary.LittleEndian,
		[]uint32{macho.Magic64, uint32(cpu), 0, uint32(macho.TypeExec), count, uint32(len(commands))})
	must(t, err)
	copy(program[32:], commands)
	copy(program[4090:], "some code across two pages")
	return program
}

// codeDirectory is CS_CodeDirectory in XNU's cs_blobs.h.
type codeDirectory struct {
	Magic, Length, Version, Flags, HashOffset, IdentOffset, SpecialSlots, CodeSlots, CodeLimit uint32
	HashSize, HashType, Platform, PageSize                                                     uint8
	Spare2, ScatterOffset, TeamOffset, Spare3                                                  uint32
	CodeLimit64, ExecBase, ExecLimit, ExecFlags                                                uint64
}

// checkSignature does a Mac's checks of one program.
func checkSignature(t *testing.T, program []byte, file *macho.File, info, resources []byte) {
	t.Helper()
	last := file.Loads[len(file.Loads)-1].Raw()
	start, size := file.ByteOrder.Uint32(last[8:]), file.ByteOrder.Uint32(last[12:])
	linkEdit := file.Segment("__LINKEDIT")
	if file.ByteOrder.Uint32(last) != 0x1d || start%16 != 0 || int(start+size) != len(program) ||
		int(linkEdit.Offset+linkEdit.Filesz) != len(program) || linkEdit.Memsz < linkEdit.Filesz {
		t.Fatalf("a signature of %d bytes at %d does not end the file and %+v", size, start, linkEdit.SegmentHeader)
	}
	signature, word := program[start:], binary.BigEndian.Uint32
	blobs := map[uint32][]byte{}
	for i := range word(signature[8:]) {
		blob := signature[word(signature[16+8*i:]):]
		blobs[word(signature[12+8*i:])] = blob[:word(blob[4:])]
	}
	var d codeDirectory
	_, err := binary.Decode(blobs[0], binary.BigEndian, &d)
	must(t, err)
	identifier, _, _ := bytes.Cut(blobs[0][d.IdentOffset:], []byte{0})
	if word(signature) != 0xfade0cc0 || d.Magic != 0xfade0c02 || d.Flags != 2 || d.CodeLimit != start || d.ExecFlags != 1 ||
		d.ExecLimit != file.Segment("__TEXT").Filesz || !bytes.Contains(info, []byte(">"+string(identifier)+"<")) {
		t.Errorf("the code directory of %q is %+v", identifier, d)
	}
	pages := slices.Collect(slices.Chunk(program[:start], 1<<d.PageSize))
	if d.SpecialSlots != 3 || int(d.CodeSlots) != len(pages) {
		t.Fatalf("%+v does not cover %d pages", d, len(pages))
	}
	for i, covered := range append([][]byte{resources, blobs[2], info}, pages...) {
		hash := sha256.Sum256(covered)
		if !bytes.HasPrefix(blobs[0][int(d.HashOffset)+(i-3)*int(d.HashSize):], hash[:]) {
			t.Errorf("slot %d is wrong", i-3)
		}
	}
}

func TestAMacGameIsSealedFromItsProgramsToItsContent(t *testing.T) {
	app, err := Export(t.Context(), rpgOnly(), options(t, MacOS))
	must(t, err)
	program, resources := read(t, app, "Contents/MacOS/game"), read(t, app, "Contents/_CodeSignature/CodeResources")
	fat, err := macho.NewFatFile(bytes.NewReader(program))
	must(t, err)
	for _, arch := range fat.Arches {
		checkSignature(t, program[arch.Offset:][:arch.Size], arch.File, read(t, app, "Contents/Info.plist"), resources)
	}
	var listed struct {
		Files map[string]map[string][]byte `plist:"files2"`
	}
	_, err = plist.Unmarshal(resources, &listed)
	must(t, err)
	for _, path := range []string{"Resources/game.zip", "Resources/icon.icns"} {
		if hash := sha256.Sum256(read(t, app, "Contents", path)); !bytes.Equal(listed.Files[path]["hash2"], hash[:]) {
			t.Errorf("%s is not sealed", path)
		}
	}
}
