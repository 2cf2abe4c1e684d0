package learn

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
)

// endMark is what the name of an end world has before its ending.
const endMark = "_end"

// EndName returns the name of the file that holds the goal of a Karel world: NAME_end.w for NAME.w.
func EndName(name string) string {
	dot := max(strings.LastIndexByte(name, '.'), 0)
	return name[:dot] + endMark + name[dot:]
}

// Together groups files by their index: a Karel world with its end world if both are there, and each other file alone.
func Together(names []string) (groups [][]int) {
	endOf := func(name string) int {
		if !strings.HasSuffix(strings.ToLower(name), ".w") {
			return -1
		}
		return slices.Index(names, EndName(name))
	}
	isEnd := map[int]bool{}
	for _, name := range names {
		isEnd[endOf(name)] = true
	}
	for i, name := range names {
		if end := endOf(name); end >= 0 {
			groups = append(groups, []int{i, end})
		} else if !isEnd[i] {
			groups = append(groups, []int{i})
		}
	}
	return groups
}

// KarelPack is Karel as a pack of one exercise.
func KarelPack(name string, start, end []byte) (pack.Pack, error) {
	e, err := Karel(name, string(start), string(end))
	if err != nil {
		return pack.Pack{}, err
	}
	return pack.Pack{File: name, Exercises: []json.RawMessage{e.Source}}, nil
}

// Karel makes an exercise of a world's file and the file of the world that a program must turn it into.
// As in Karel, an action that cannot be done is a crash.
func Karel(name, startText, endText string) (*Exercise, error) {
	g, start, err := readLoneWorld(name, startText)
	if err != nil {
		return nil, err
	}
	endGame, end, err := readLoneWorld(EndName(name), endText)
	if err != nil {
		return nil, err
	}
	if g.Teaching.Ending == nil || endGame.ID != g.ID {
		return nil, fmt.Errorf("%s: it is not a Karel world", name)
	}
	goal, err := g.Teaching.Ending(start, end)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", EndName(name), err)
	}
	title := pack.Pack{File: name}.Identity()
	return Parse([]byte(game.JSON(map[string]any{
		"version": version, "id": idFrom(title), "title": title, "text": "Leave the world as the faint marks show it.",
		"game": g.ID, "worlds": []game.World{start}, "goal": goal, "rules": map[string]bool{"crash": true}, "calls": mostCalls,
	})))
}

func readLoneWorld(name, text string) (*game.Game, game.World, error) {
	p, err := games.ReadPack(name, []byte(text))
	if err != nil {
		return nil, nil, err
	}
	if len(p.Worlds) != 1 {
		return nil, nil, fmt.Errorf("%s: it is not a Karel world", name)
	}
	g, _ := pack.GameOf(p.Worlds[0], games.All()) // ReadPack has found it.
	w, err := g.Load(p.Worlds[0])
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return g, w, nil
}

// idFrom makes an id of any name.
func idFrom(name string) string {
	id := strings.Map(func(r rune) rune {
		if strings.ContainsRune(idLetters, r) {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	return id[:min(len(id), longestID)]
}
