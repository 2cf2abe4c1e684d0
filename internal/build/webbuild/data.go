package webbuild

import (
	"encoding/binary"
	"slices"
)

// Numbers from the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

// joinData rewrites a module's data as one segment. The Go linker cuts it into
// some 50,000 to leave out runs of zeros. But zeros compress to nothing and the
// segments' addresses do not, so one segment is 7% smaller after gzip.
func joinData(wasm []byte) []byte {
	joined := slices.Clone(wasm[:headerSize])
	for rest := wasm[headerSize:]; len(rest) > 0; {
		id := rest[0]
		var section []byte
		section, rest = cutSized(rest[1:])
		if id == dataSection {
			section = appendSized([]byte{1, 0, i32Const, 0, end}, memoryImage(section)) // one segment, in memory 0, at address 0
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined
}

// memoryImage lays out segments, each of which is: memory 0, i32.const ADDRESS, end, size, bytes.
func memoryImage(section []byte) (memory []byte) {
	count, n := binary.Uvarint(section)
	section = section[n:]
	for range count {
		address, n := binary.Uvarint(section[2:])
		var content []byte
		content, section = cutSized(section[2+n+1:])
		memory = append(memory, make([]byte, max(0, int(address)+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

func cutSized(data []byte) (content, rest []byte) {
	size, n := binary.Uvarint(data)
	return data[n : n+int(size)], data[n+int(size):]
}

func appendSized(data, content []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(content))), content...)
}
