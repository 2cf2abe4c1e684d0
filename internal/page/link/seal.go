// Package link packs levels, worlds, replays and text into values for a link's fragment.
//
// A value is URL-safe base64 of a version byte, the content, and a checksum.
// The checksum tells a link that was cut short from one that is merely small.
package link

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"

	"example.com/kindling/game"
)

// maxSize is the most bytes that one value may unpack to.
const maxSize = 1 << 20

const (
	version      = 1
	checksumSize = 4
)

var errTooLarge = fmt.Errorf("a link holds at most %d MB; share a file instead", maxSize>>20)

// EncodeText packs text, such as a program.
func EncodeText(text string) (string, error) { return seal([]byte(text)) }

// DecodeText unpacks what EncodeText made.
func DecodeText(value string) (string, error) {
	content, err := unseal(value)
	return string(content), err
}

func seal(content []byte) (string, error) {
	if len(content) > maxSize {
		return "", errTooLarge
	}
	data := append([]byte{version}, content...)
	return base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(data, checksum(data))), nil
}

func unseal(value string) ([]byte, error) {
	if base64.RawURLEncoding.DecodedLen(len(value)) > 1+maxSize+checksumSize {
		return nil, errTooLarge
	}
	data, err := base64.RawURLEncoding.DecodeString(value)
	end := len(data) - checksumSize
	if err != nil || end < 1 || binary.BigEndian.Uint32(data[end:]) != checksum(data[:end]) {
		return nil, game.ErrDamagedLink
	}
	if data[0] != version {
		return nil, errors.New("this link was made by a newer Kindling; open it there")
	}
	return data[1:end], nil
}

func checksum(data []byte) uint32 {
	hash := fnv.New32a()
	_, _ = hash.Write(data) // a hash never refuses
	return hash.Sum32()
}
