package blocks_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/blocks"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/world"
)

// maker makes random programs of blocks that fit together. Their one action, act, tells its number,
// and their one sensor counts its own calls, so that working anything out twice would show.
type maker struct {
	world.Rand
	counters   []string
	inFunction bool
}

func (m *maker) pick(choices ...any) any { return choices[m.Int(len(choices))] }

func b(parts ...any) []any { return parts }

func (m *maker) number(depth int) any {
	if depth == 0 {
		names := slices.Concat([]string{"a", "if", "a b"}, m.counters)
		return m.pick(m.Between(0, 5), m.Between(1, 9), m.Between(-7, 3), 2.5, b("sense"), b("get", names[m.Int(len(names))]), b("get", "a"))
	}
	n := m.number(m.Int(depth))
	if !m.inFunction && m.Int(12) == 0 {
		return b("result", "f", n)
	}
	other := m.number(m.Int(depth))
	return m.pick(n, b("math", n, m.pick("+", "-"), other), b("math", n, m.pick("*", "/"), other), b("remainder", n, other),
		b("round down", n), b("item", m.place(), m.list()), b("length", m.list()))
}

func (m *maker) place() any {
	return m.pick(0, 1, -1, -2, 1.5, b("remainder", b("get", "a"), 3), b("math", 2, "/", 2))
}

func (m *maker) list() any { return m.pick(b("get", "list"), b("get", "len"), b("list", 1, 2, 3)) }

func (m *maker) truth(depth int) any {
	if depth > 0 {
		one, other := m.truth(m.Int(depth)), m.truth(m.Int(depth))
		return m.pick(one, b("not", one), b("logic", one, m.pick("and", "or"), other), b("compare", one, "=", other))
	}
	return m.pick(b("compare", m.number(1), m.pick("=", "!=", "<", "<=", ">", ">="), m.number(1)), true, b("contains", m.list(), m.Int(4)),
		b("compare", m.list(), "=", m.list()), b("contains", b("list", m.list()), m.list()))
}

func (m *maker) stack(depth int) []any {
	stack := []any{}
	for range m.Between(0, 3) {
		stack = append(stack, m.statement(m.Int(depth+1)))
	}
	return stack
}

func (m *maker) statement(depth int) any {
	name, n := m.pick("a", "if", "a b"), m.number(3)
	if depth == 0 {
		return m.pick(b("act", n), b("act", n), b("set", name, n), b("change", name, n), b("add", m.list(), n),
			b("replace", m.list(), m.place(), m.number(0)), b("remove", m.list(), m.place()), b("set", "len", m.list()))
	}
	few := b("remainder", n, 4)
	if m.Int(3) == 0 {
		counter := fmt.Sprint("i", depth)
		m.counters = append(m.counters, counter)
		body := m.stack(depth - 1)
		m.counters = m.counters[:len(m.counters)-1]
		return m.pick(b("count", counter, m.pick(-1.5, 0, 1), few, body), b("each", counter, b("list", n, 2), body))
	}
	body, question := m.stack(depth-1), m.truth(2)
	return m.pick(b("repeat", few, body), b("if", question, body), b("if else", question, body, m.stack(depth-1)),
		b("until", b("compare", b("remainder", b("sense"), 5), "<", 1), b(b("act", b("get", name)))))
}

func (m *maker) program() string {
	start := b(b("set", "a", 7), b("set", "if", m.pick(3, -4)), b("set", "a b", 2), b("set", "list", b("list", 4, 5, 6, 7)), b("set", "len", b("list", 1, 2, 3)))
	for range 3 {
		start = append(start, m.stack(2)...)
	}
	m.inFunction = true
	f := b("define", "f", "a", append(m.stack(1), b("return", m.number(2))))
	text, _ := json.Marshal(map[string]any{"start": append(start, b("act", b("get", "a"))), "functions": b(f)})
	return string(text)
}

// run is what a program did. After an error, the text of a program may go on where its blocks stop.
type run struct {
	Actions []float64
	Failed  bool
}

func runJavaScript(code string) (r run) {
	vm, sensed := goja.New(), 0
	_ = vm.Set("sense", func() int { sensed++; return sensed })
	_ = vm.Set("act", func(n float64) { r.Actions = append(r.Actions, n) })
	_, err := vm.RunString(code)
	r.Failed = err != nil
	return r
}

const runPython = `
import itertools, json, sys
runs = []
for code in json.load(sys.stdin):
    actions = []
    exec(code, {"act": actions.append, "sense": itertools.count(1).__next__})
    runs.append({"Actions": actions})
json.dump(runs, sys.stdout)
`

func TestBlocksAndTheirTextsDoTheSameActions(t *testing.T) {
	commands := game.Table{{Name: "act", Params: []game.Param{{Name: "n"}}}, {Name: "sense", Sensor: true, Returns: game.Number}}
	task := lang.Task{Commands: commands, Allowed: commands}
	text := func(source, language string) string {
		lines, problem, err := blocks.Translate(source, task, language)
		if problem != nil || err != nil {
			t.Fatal(source, problem, err)
		}
		return blocks.Join(lines)
	}
	var pythons []string
	var wanted []run
	for seed := range uint64(400) {
		source := (&maker{Rand: world.NewRand(seed)}).program()
		want := runJavaScript(blocks.Guarded(source, task))
		if want.Failed {
			continue
		}
		if got := runJavaScript(text(source, "javascript")); got.Failed || !slices.Equal(got.Actions, want.Actions) {
			t.Fatalf("%s\ndid %v, but its blocks did %v", text(source, "javascript"), got, want)
		}
		pythons, wanted = append(pythons, text(source, "python")), append(wanted, want)
	}
	if len(wanted) < 150 {
		t.Fatalf("only %d programs ran to their end", len(wanted))
	}

	input, _ := json.Marshal(pythons)
	command := exec.Command(browsertest.Require(t, "python3"), "-c", runPython)
	command.Stdin = strings.NewReader(string(input))
	output, err := command.CombinedOutput()
	var runs []run
	if err != nil || json.Unmarshal(output, &runs) != nil {
		t.Fatalf("%v: %.2000s", err, output)
	}
	for i, want := range wanted {
		if !slices.Equal(runs[i].Actions, want.Actions) {
			t.Fatalf("%s\ndid %v, but its blocks did %v", pythons[i], runs[i].Actions, want.Actions)
		}
	}
}
