package sound

import (
	"encoding/binary"
	"io"
	"strings"
)

// leastPlaceholder is below the sizes that programs put in a WAV file when they cannot go back to
// write the real one, such as 0xFFFFFFFF and 0x7FFFF000, and far above that of any file that is taken.
const leastPlaceholder = 0x7FFF0000

// withRealSize reads a WAV file. In one that was written to a pipe, the samples go on to the end of the file.
func withRealSize(file string) io.Reader {
	const riffHeader, chunkHeader = 12, 8
	sizeAt := func(chunk int64) int64 {
		return int64(binary.LittleEndian.Uint32([]byte(file[chunk+4 : chunk+chunkHeader])))
	}
	end := int64(len(file))
	for chunk := int64(riffHeader); chunk+chunkHeader <= end; {
		size, body := sizeAt(chunk), chunk+chunkHeader
		// Some programs leave a size of 0, and then the whole file's size stops before the samples too.
		unsized := size >= leastPlaceholder || size == 0 && sizeAt(0) <= body
		if file[chunk:chunk+4] == "data" && unsized {
			rest := uint32(end - body) //nolint:gosec // A project is far smaller than 4 GiB.
			header := binary.LittleEndian.AppendUint32([]byte(file[:chunk+4]), rest)
			return io.MultiReader(strings.NewReader(string(header)), strings.NewReader(file[body:]))
		}
		chunk = body + size + size%2
	}
	return strings.NewReader(file)
}
