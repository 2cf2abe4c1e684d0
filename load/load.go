// Package load reads a picture or a sound from a file in the program's folder:
//
//	var ship = load.Picture("ship.png")
//
// "kindling export" puts the files into the page. A file is read once, however
// often it is asked for. One that cannot be read panics, with its name and the cause.
package load

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // likewise
	_ "image/png"  // likewise
	"io/fs"
	"strconv"
	"sync"

	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

// maxPixels refuses a small file that would unpack to gigabytes.
const maxPixels = 50_000_000

var pictures, sounds sync.Map

// Picture returns the image in a PNG, JPEG or GIF file.
func Picture(name string) picture.Image { return once(&pictures, "Picture", name, decodePicture) }

// Sound returns the sound in a WAV, MP3 or Ogg file.
func Sound(name string) sound.Sound { return once(&sounds, "Sound", name, decodeSound) }

func once[T any](loaded *sync.Map, function, name string, decode func([]byte) (T, error)) T {
	if value, found := loaded.Load(name); found {
		return value.(T)
	}
	var value T
	file, err := read(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such file in the program's folder")
	} else if err == nil {
		value, err = decode(file)
	}
	if err != nil {
		panic(errors.New("load." + function + ": " + strconv.Quote(name) + ": " + err.Error()))
	}
	loaded.Store(name, value)
	return value
}

func decodePicture(file []byte) (picture.Image, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return picture.Image{}, errors.New("it is not a PNG, JPEG or GIF file")
	}
	if size.Width*size.Height > maxPixels {
		return picture.Image{}, errors.New("it has more than 50 million pixels")
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return picture.Image{}, errors.New("it is damaged: " + err.Error())
	}
	return picture.Bitmap(decoded), nil
}

// decodeSound only looks at how the file begins. The browser does the rest.
func decodeSound(file []byte) (sound.Sound, error) {
	for _, start := range []string{"RIFF", "OggS", "ID3", "\xff"} {
		if bytes.HasPrefix(file, []byte(start)) {
			return sound.Recording(file), nil
		}
	}
	return sound.Silence, errors.New("it is not a WAV, MP3 or Ogg file")
}
