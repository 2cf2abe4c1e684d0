//go:build unix

package starters

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestPicture(t *testing.T) {
	tab, _ := newStarter(t, "picture").play()
	waitColor(tab, 400, 220, "255,215,0") // the sun
	waitColor(tab, 550, 380, "0,0,128")   // the sea
}

func TestAnimation(t *testing.T) {
	f := newStarter(t, "animation")
	f.must("go test")
	tab, _ := f.play()
	tab.Wait(`Number(document.getElementById("world").textContent) > 22`)
	stepThrough(tab)
	waitColor(tab, 375, 230, "240,230,140") // the inner planet, right of the sun
	step(tab, 22)
	waitColor(tab, 300, 155, "240,230,140") // and above it
}

func TestGame(t *testing.T) {
	f := newStarter(t, "game")
	f.must("go mod tidy")
	f.must("go test")
	live, _ := f.play()
	for _, tab := range []*browsertest.Tab{live, f.export()} {
		stepThrough(tab)
		for range 4 {
			tab.Press(" ")
			step(tab, 22)
		}
		tab.WaitText("#world", "Score: 1")
		tab.Click("#pause")
		tab.WaitText("#mode", "Finished")
		tab.Press("Enter")
		tab.WaitText("#world", "Score: 0")
	}
	page, err := os.ReadFile(filepath.Join(f.dir, "index.html"))
	t.Logf("the exported game has %d bytes", len(page))
	if err != nil || len(page) > 1_200_000 {
		t.Errorf("it should have at most 1.2 MB (error: %v)", err)
	}
}

const fixedGame = `package main; import "example.com/kindling/robot"; func init() { robot.SetSpeed(60); robot.NewGame(7) }`

// playRobot runs a robot's program to its end, at one tick for each picture shown.
// By the real clock, the program would give up on a tab that stalled for two seconds.
func (f folder) playRobot() (tab *browsertest.Tab, printed string) {
	f.t.Helper()
	f.write("gate.txt", "closed")
	f.write("gate.go", `//go:build !js
		package main; import ("os"; "time")
		func init() { for { if gate, _ := os.ReadFile("gate.txt"); string(gate) == "open" { return }; time.Sleep(10 * time.Millisecond) } }`)
	tab, ended := f.play()
	step(tab, 1)
	tab.WaitText("#mode", "Paused")
	f.write("gate.txt", "open")
	tab.Run(`{
		const step = () => document.getElementById("step").click();
		new MutationObserver(step).observe(document.getElementById("tick"), {childList: true});
		step();
	}`)
	printed = ended()
	tab.WaitText("#mode", "Not running")
	return tab, printed
}

func TestRobot(t *testing.T) {
	f := newStarter(t, "robot")
	f.write("fixed.go", fixedGame) // its name sorts before gate.go, so the tab opens before the gate
	tab, printed := f.playRobot()
	if !strings.Contains(printed, "There are fires at [") || strings.Contains(printed, "exit status") {
		t.Errorf("the starter printed:\n%s", printed)
	}
	tab.Want(`document.getElementById("world").textContent.match(/X: /g).length`, "2")

	f.openExport().WaitText("#notice", "The program has finished.")

	f.finish("robot/put-out-fires")
	tab, printed = f.playRobot()
	if !strings.Contains(printed, "Every fire is out") {
		t.Errorf("the finished program printed:\n%s", printed)
	}
	tab.WaitText("#world", "Fires: []")
	tab.WaitText("#world", "Progress: 1,") // the last picture came before the program ended
}

func TestLab(t *testing.T) {
	f := newStarter(t, "fireplane-lab")
	output, err := f.command("go test").CombinedOutput()
	if text := string(output); err == nil || !strings.Contains(text, "Step 1 of 10") || strings.Count(text, "Hint:") != 1 {
		t.Errorf("the blank lab should fail with one hint, on step 1:\n%s", text)
	}
	tab, _ := f.play()
	waitColor(tab, 300, 200, "135,206,235")

	f.finish("lab/plain")
	if text := f.must("go test -v"); strings.Count(text, "--- PASS") != 10 {
		t.Errorf("the finished lab should pass ten tests:\n%s", text)
	}
	tab, _ = f.play()
	stepThrough(tab)
	tab.Press("ArrowRight")
	for _, ticks := range []int{25, 45, 45} { // to above each fire
		step(tab, ticks)
		for range 6 {
			tab.Press("ArrowDown")
		}
	}
	tab.Click("#pause")
	tab.WaitText("#mode", "Finished")
	tab.WaitText("#world", "Fires: []")
}
