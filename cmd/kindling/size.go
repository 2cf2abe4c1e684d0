package main

import (
	"errors"
	"strings"

	"github.com/dustin/go-humanize"
)

// size is the value of a --memory flag: "2GB", "256MiB", or a bare number of MiB.
type size struct {
	text  string
	bytes int64
}

func sizeOf(bytes int64, text func(uint64) string) size { return size{text(uint64(bytes)), bytes} }

func (s *size) Set(text string) error {
	withUnit := text
	if strings.Trim(text, "0123456789") == "" {
		withUnit += "MiB"
	}
	bytes, err := humanize.ParseBytes(withUnit)
	if err != nil || bytes > humanize.TiByte {
		return errors.New("give a size of up to 1TiB, such as 512MB or 2GB")
	}
	*s = size{text, int64(bytes)}
	return nil
}

func (s *size) String() string { return s.text }

func (*size) Type() string { return "size" }
