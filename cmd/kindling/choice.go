package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/game"
	"example.com/kindling/games"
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
	if len(levels) == 0 {
		return level.Level{}, errors.New("it has no Crystals level")
	}
	return choose(c, levels, func(l level.Level) string { return l.Name })
}

// readWorld reads a LEVEL argument of any game. Levels are numbered with Crystals' first.
func (c levelChoice) readWorld(path string) (game.World, error) {
	p, err := readPack(path)
	if err != nil {
		return nil, err
	}
	campaigns, err := games.Campaigns(p)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	var levels []game.Level
	for _, g := range games.All() {
		if campaign := campaigns[g.ID]; campaign != nil && g.ID == level.GameID {
			levels = slices.Concat(campaign.Levels, levels)
		} else if campaign != nil {
			levels = append(levels, campaign.Levels...)
		}
	}
	l, err := choose(c, levels, func(l game.Level) string { return l.Name })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	return l.Begin(), nil
}

func choose[L any](c levelChoice, levels []L, name func(L) string) (none L, err error) {
	index := slices.IndexFunc(levels, func(l L) bool { return strings.EqualFold(name(l), string(c)) })
	if number, err := strconv.Atoi(string(c)); err == nil {
		index = number - 1
	}
	switch {
	case len(levels) == 0:
		return none, errors.New("it has no level")
	case c == "" && len(levels) == 1:
		return levels[0], nil
	case c == "":
		return none, fmt.Errorf("one level is needed, but this pack has %d; choose one with --level", len(levels))
	case index < 0 || index >= len(levels):
		return none, fmt.Errorf("there is no level %.40q among its %s", c, game.Count(len(levels), "level"))
	}
	return levels[index], nil
}
