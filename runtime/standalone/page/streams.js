// joinStreams undoes splitStreams, in streams.go.
function joinStreams(buffer) {
  const I64_CONST = 0x42, WIDE = 128, ADDRESS = 5, STREAMS = 256;
  const packed = new Uint8Array(buffer), header = new Uint32Array(buffer, 0, 3 + STREAMS);
  const [size, codeStart, codeEnd] = header;
  const next = new Uint32Array(STREAMS);
  for (let s = 0, at = header.byteLength; s < STREAMS; at += header[3 + s++]) next[s] = at;
  const wasm = new Uint8Array(size), address = new Uint8Array(ADDRESS);
  let rest = next[0], at = 0;
  while (at < codeStart) wasm[at++] = packed[rest++];
  while (at < codeEnd) {
    const op = wasm[at++] = packed[rest++];
    if (op === I64_CONST) {
      const length = packed[rest++];
      for (let i = 0; i < length; i++) {
        const byte = packed[next[WIDE + length]++];
        wasm[at++] = length === ADDRESS ? address[i] += byte : byte;
      }
    } else if (op === 0x0c || op === 0x0d || op === 0x10 || op === 0x41) {
      do wasm[at] = packed[next[op]++]; while (wasm[at++] >= 0x80);
    }
  }
  wasm.set(packed.subarray(rest, rest + size - at), at);
  return wasm;
}
