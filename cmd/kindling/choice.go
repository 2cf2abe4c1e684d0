package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
)

// levelChoice is --level: the number or the name of one level of a pack, or "".
type levelChoice string

func (c *levelChoice) register(command *cobra.Command) {
	command.Flags().StringVar((*string)(c), "level", "", "use only this level of a pack: its number, from 1, or its name")
}

// read reads a LEVEL argument.
func (c levelChoice) read(path string) (level.Level, error) {
	pack, err := readPack(path)
	if err != nil {
		return level.Level{}, err
	}
	l, err := c.from(pack)
	if err != nil {
		return l, fmt.Errorf("%s: %w", inputName(path), err)
	}
	return l, nil
}

func (c levelChoice) from(p pack.Pack) (level.Level, error) {
	levels := level.In(p)
	index := slices.IndexFunc(levels, func(l level.Level) bool { return strings.EqualFold(l.Name, string(c)) })
	if number, err := strconv.Atoi(string(c)); err == nil {
		index = number - 1
	}
	switch {
	case len(levels) == 0:
		return level.Level{}, errors.New("it has no Crystals level")
	case c == "" && len(levels) == 1:
		return levels[0], nil
	case c == "":
		return level.Level{}, fmt.Errorf("one level is needed, but this pack has %d; choose one with --level", len(levels))
	case index < 0 || index >= len(levels):
		return level.Level{}, fmt.Errorf("there is no level %.40q among its %s", c, game.Count(len(levels), "level"))
	}
	return levels[index], nil
}
