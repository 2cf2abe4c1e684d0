// Package games measures the rules, the planner and the generator, from Go and from the command line.
package games

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/generator"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
)

// field is an open square with crystals on every fifth cell.
func field(side int) level.Level {
	return level.Level{Tiles: grid.New(side, side, func(p grid.Point) level.Tile {
		if (p.X+2*p.Y)%5 == 1 {
			return level.Crystal
		}
		return level.Floor
	})}
}

func fieldJSON(side int) []byte { return level.Pack(field(side)).JSON() }

// sweep walks over every cell of a field.
func sweep(side int) string {
	return strings.Repeat(strings.Repeat("d", side-1)+"s"+strings.Repeat("a", side-1)+"s", side/2)
}

func bySize(b *testing.B, sides []int, run func(b *testing.B, side int)) {
	for _, side := range sides {
		b.Run(fmt.Sprint(side), func(b *testing.B) { run(b, side) })
	}
}

func BenchmarkMovePlayer(b *testing.B) {
	bySize(b, []int{10, 1024}, func(b *testing.B, side int) {
		text := string(fieldJSON(side))
		for b.Loop() {
			if _, err := crystals.MovePlayer(text, "d"); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkReplay(b *testing.B) {
	bySize(b, []int{10, 1024}, func(b *testing.B, side int) {
		start, moves := crystals.Begin(field(side)), sweep(side)
		for b.Loop() {
			if end, _ := crystals.Replay(start, moves); end.CrystalsLeft != 0 {
				b.Fatal("crystals are left")
			}
		}
	})
}

func BenchmarkErrand(b *testing.B) {
	bySize(b, []int{10, 1024}, func(b *testing.B, side int) {
		w := firegrid.World{Walls: grid.New(side, side, func(grid.Point) bool { return false }), Object: firegrid.LyingAt(grid.Point{X: side - 2, Y: 1})}
		for b.Loop() {
			if _, err := firegrid.Errand(w, grid.Point{X: 1, Y: side - 2}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkFireGridPar(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		firegrid.Advise(firegrid.New(seed), time.Minute)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, d := range []generator.Difficulty{generator.Easy, generator.Medium, generator.Hard} {
		b.Run(string(d), func(b *testing.B) {
			for seed := uint64(1000); b.Loop(); seed++ {
				generator.Generate(seed, d)
			}
		})
	}
}

// BenchmarkCommand times whole runs of the command, start-up included.
func BenchmarkCommand(b *testing.B) {
	dir := b.TempDir()
	if output, err := exec.Command("go", "build", "-o", dir, "example.com/kindling/cmd/kindling").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	small, _ := generator.Generate(1000, generator.Medium)
	for name, content := range map[string][]byte{"small": level.Pack(small).JSON(), "1024": fieldJSON(1024)} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			b.Fatal(err)
		}
	}
	for _, line := range []string{
		"move small d", "move 1024 d", "replay small dsawdsaw", "replay 1024 -", "replay small dsawdsaw --gif a.gif", "solve small",
		"convert small --to text", "convert 1024 --to text", "render small -o a.png", "render 1024 -o a.png",
		"generate --seed 1000 --count 100", "export", "export 1024",
	} {
		b.Run(line, func(b *testing.B) {
			moves := sweep(1024)
			run := func() {
				command := exec.Command(filepath.Join(dir, "kindling"), strings.Fields(line)...)
				command.Dir = dir
				if strings.HasSuffix(line, " -") {
					command.Stdin = strings.NewReader(moves)
				}
				if output, err := command.CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, output)
				}
			}
			for run(); b.Loop(); { // the first run fills the page cache
				run()
			}
		})
	}
}
