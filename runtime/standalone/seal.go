package standalone

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // The format keeps it for old systems.
	"crypto/sha256"
	"debug/macho"
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"playbench/runtime/disk"
)

// An ad hoc signature names no signer. Without one over the whole app, a Mac calls a downloaded game damaged.
// The formats are those of cs_blobs.h in Apple's XNU.

//go:embed seal.plist
var sealTemplate string

// seal is what each of an app's programs vouches for.
type seal struct {
	identifier string
	// info is Info.plist, and resources is _CodeSignature/CodeResources.
	info, resources []byte
}

// codeResources lists the hashes of files, whose paths start from the app's Contents and are plain ASCII.
func codeResources(files []disk.File) []byte {
	var old, current strings.Builder
	encode := base64.StdEncoding.EncodeToString
	for _, f := range files {
		short, long := sha1.Sum(f.Data), sha256.Sum256(f.Data) //nolint:gosec // As above.
		fmt.Fprintf(&old, "<key>%s</key><data>%s</data>", f.Path, encode(short[:]))
		fmt.Fprintf(&current, "<key>%s</key><dict><key>hash2</key><data>%s</data></dict>", f.Path, encode(long[:]))
	}
	return []byte(strings.NewReplacer("{{files}}", old.String(), "{{files2}}", current.String()).Replace(sealTemplate))
}

const (
	loadCodeSignature = 0x1d
	pageBits          = 12
	// The offsets of fields in a 64-bit Mach-O header, and its size.
	commandCountAt, commandBytesAt, headerSize = 16, 20, 32
	// The offsets of fields in a segment's command.
	memorySizeAt, fileSizeAt = 32, 48
)

// sign returns a program with the seal's signature, in place of the one that Go's linker gives it for Apple's processors.
func (s seal) sign(program []byte, file *macho.File) ([]byte, error) {
	order, text, linkEdit := file.ByteOrder, file.Segment("__TEXT"), file.Segment("__LINKEDIT")
	if text == nil || linkEdit == nil {
		return nil, errors.New("it lacks a segment")
	}
	program = slices.Clone(program)
	at, linkEditAt, signatureAt := headerSize, 0, 0
	for _, load := range file.Loads {
		if load == macho.Load(linkEdit) {
			linkEditAt = at
		} else if order.Uint32(load.Raw()) == loadCodeSignature {
			signatureAt = at
			program = program[:min(len(program), int(order.Uint32(load.Raw()[8:])))]
		}
		at += len(load.Raw())
	}
	const commandSize = 16
	if signatureAt == 0 {
		if !bytes.HasPrefix(program[at:], make([]byte, commandSize)) {
			return nil, errors.New("it has no room for a signature")
		}
		signatureAt = at
		order.PutUint32(program[commandCountAt:], file.Ncmd+1)
		order.PutUint32(program[commandBytesAt:], file.Cmdsz+commandSize)
	}
	program = append(program, make([]byte, -len(program)&15)...)

	// The header, which is hashed, gives the signature's size. That does not depend on the hashes.
	size := len(s.signature(program, text))
	for i, word := range []int{loadCodeSignature, commandSize, len(program), size} {
		order.PutUint32(program[signatureAt+4*i:], uint32(word))
	}
	const largestPage = 1 << 14
	grown := uint64(len(program)+size) - linkEdit.Offset
	order.PutUint64(program[linkEditAt+fileSizeAt:], grown)
	order.PutUint64(program[linkEditAt+memorySizeAt:], (grown+largestPage-1)&^(largestPage-1))
	return append(program, s.signature(program, text)...), nil
}

// signature is an index of three blobs: the code directory, no requirements and no certificate.
func (s seal) signature(code []byte, text *macho.Segment) []byte {
	requirements := blob(0xfade0c01, words(0))
	blobs := [][]byte{s.codeDirectory(code, text, requirements), requirements, blob(0xfade0b01)}
	index, at := words(len(blobs)), 12+8*len(blobs)
	for i, slot := range []int{0, 2, 0x10000} {
		index = append(index, words(slot, at)...)
		at += len(blobs[i])
	}
	return blob(0xfade0cc0, index, slices.Concat(blobs...))
}

func (s seal) codeDirectory(code []byte, text *macho.Segment, requirements []byte) []byte {
	const version, adHoc, fixedSize, sha256Type, mainProgram = 0x20400, 2, 88, 2, 1
	special := [][]byte{s.resources, requirements, s.info} // Slots -3, -2 and -1.
	pages := slices.Collect(slices.Chunk(code, 1<<pageBits))
	var hashes []byte
	for _, part := range slices.Concat(special, pages) {
		hash := sha256.Sum256(part)
		hashes = append(hashes, hash[:]...)
	}
	identifier := []byte(s.identifier + "\x00")
	firstPageHash := fixedSize + len(identifier) + len(special)*sha256.Size
	return blob(0xfade0c02,
		words(version, adHoc, firstPageHash, fixedSize, len(special), len(pages), len(code)),
		[]byte{sha256.Size, sha256Type, 0, pageBits},
		make([]byte, 24), // No scatter list, team or 64-bit limit.
		words(0, int(text.Offset), 0, int(text.Filesz), 0, mainProgram),
		identifier, hashes)
}

func blob(magic uint32, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, magic), words(8+len(body)), body)
}

func words(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return data
}
