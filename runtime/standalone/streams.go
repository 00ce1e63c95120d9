package standalone

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The opcodes of WebAssembly whose operands get a stream of their own.
const opBr, opBrIf, opCall, opI32Const, opI64Const = 0x0c, 0x0d, 0x10, 0x41, 0x42

const (
	// wideStreams plus its length is the stream of a 64-bit constant.
	wideStreams = 128
	// addressLength is that of the return address that Go pushes before each call. Each is close to the last.
	addressLength = 5
)

var errNotWasm = errors.New("the web player is not a WebAssembly module")

// splitStreams reorders a WebAssembly module so that it compresses a tenth better. The same few runs of
// instructions recur all through Go's code, but with other operands, so those are moved to streams of their own.
// A byte that only looks like an opcode does no harm, since page/streams.js makes the same mistake in reverse.
//
// The result is the module's size, the start and end of its code, and the length of each stream; then the streams.
func splitStreams(wasm []byte) ([]byte, error) {
	start, end, err := codeSection(wasm)
	if err != nil {
		return nil, err
	}
	var streams [256][]byte
	var address [addressLength]byte
	rest := slices.Clone(wasm[:start])
	for code := wasm[start:end]; len(code) > 0; {
		op := code[0]
		rest, code = append(rest, op), code[1:]
		if op != opBr && op != opBrIf && op != opCall && op != opI32Const && op != opI64Const {
			continue
		}
		length := 1 + slices.IndexFunc(code, func(b byte) bool { return b < 0x80 })
		if length == 0 || length >= wideStreams {
			return nil, errNotWasm
		}
		operand, stream := code[:length], op
		code = code[length:]
		if op == opI64Const {
			rest, stream = append(rest, byte(length)), wideStreams+byte(length)
		}
		for i, b := range operand {
			if stream == wideStreams+addressLength {
				b, address[i] = b-address[i], b
			}
			streams[stream] = append(streams[stream], b)
		}
	}
	streams[0] = append(rest, wasm[end:]...)
	header := []uint32{uint32(len(wasm)), uint32(start), uint32(end)}
	for _, stream := range streams {
		header = append(header, uint32(len(stream)))
	}
	packed, err := binary.Append(nil, binary.LittleEndian, header)
	return append(packed, slices.Concat(streams[:]...)...), err
}

func codeSection(wasm []byte) (start, end int, err error) {
	const preamble, codeID = 8, 10
	for end = preamble; end < len(wasm); {
		id := wasm[end]
		size, n := binary.Uvarint(wasm[end+1:])
		if n <= 0 || size > uint64(len(wasm)-end-1-n) {
			break
		}
		start = end + 1 + n
		end = start + int(size)
		if id == codeID {
			return start, end, nil
		}
	}
	return 0, 0, errNotWasm
}
