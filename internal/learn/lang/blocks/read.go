package blocks

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

// The limits on a program.
const (
	version     = 1
	mostBlocks  = 2000
	mostNesting = 40
	largest     = 1e15 // well within the whole numbers that every language holds exactly
)

// File is a blocks program as it is saved. A block is a list: the name of its kind, and what is
// in each slot. A stack is a list of blocks, a literal is a bare value, and an empty socket is null.
type File struct {
	Kindling  string   `json:"kindling"` // "blocks"
	Version   int      `json:"version"`
	Start     []any    `json:"start"`
	Functions []any    `json:"functions,omitempty"`
	Loose     [][]any  `json:"loose,omitempty"`  // stacks that do not run
	Places    [][2]int `json:"places,omitempty"` // of the start, the functions and the loose stacks
}

// block is a block of a program, or a literal if it has no kind.
type block struct {
	*Kind
	number  int // from 1, in the order of the file; a literal has that of the block that holds it
	literal any
	values  []*block // in its sockets and fields, in order; nil for an empty socket
	stacks  [][]*block
}

// text returns a field that holds text.
func (b *block) text(slot int) string { return b.values[slot].literal.(string) }

func (b *block) is(names ...string) bool {
	return b != nil && b.Kind != nil && slices.Contains(names, b.Name)
}

// walk visits each block of a stack, and all that is in it.
func walk(stack []*block, visit func(*block)) {
	for _, b := range stack {
		if b == nil || b.Kind == nil {
			continue
		}
		visit(b)
		walk(b.values, visit)
		for _, inner := range b.stacks {
			walk(inner, visit)
		}
	}
}

// program is the blocks that run.
type program struct {
	start     []*block
	functions []*block
}

type reader struct {
	kinds map[string]*Kind
	count int
	err   error // the first
}

// Open reads a file, and checks that an editor can show all of it. Empty text is an empty program.
func Open(source string, task lang.Task) (File, error) {
	f, _, err := read(source, task)
	return f, err
}

func read(source string, task lang.Task) (File, program, error) {
	f, err := decode(source)
	if err != nil {
		return f, program{}, err
	}
	r := reader{kinds: map[string]*Kind{}}
	for _, kind := range kindsFor(task.Commands) {
		if !kind.Literal {
			r.kinds[kind.Name] = &kind
		}
	}
	p := program{start: r.stack(f.Start, 1)}
	for _, source := range f.Functions {
		b := r.block(source, 1)
		if r.err == nil && !b.is("define") {
			r.fail("%.40s stands among the functions, but does not define one", show(source))
		}
		p.functions = append(p.functions, b)
	}
	for _, loose := range f.Loose {
		r.loose(loose)
	}
	return f, p, r.err
}

func decode(source string) (File, error) {
	f := File{Kindling: "blocks", Version: version}
	if strings.TrimSpace(source) == "" {
		f.Start = []any{}
		return f, nil
	}
	if game.TooDeep([]byte(source)) {
		return f, fmt.Errorf("the blocks are nested more than %d deep, which is the limit", mostNesting)
	}
	err := game.Decode([]byte(source), &f)
	switch {
	case f.Version > version:
		return f, fmt.Errorf("the blocks were saved by a newer Kindling, as version %d; this one reads version %d", f.Version, version)
	case err != nil:
		return f, fmt.Errorf("the blocks file is damaged: %w", err)
	case f.Kindling != "blocks" || f.Start == nil:
		return f, errors.New(`this is not a blocks file that Kindling saved: those have "kindling": "blocks", and a "start"`)
	}
	return f, nil
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("the blocks file is damaged: "+format, args...)
	}
}

// loose checks a stack, or a value that lies by itself.
func (r *reader) loose(sources []any) {
	if len(sources) != 1 {
		r.stack(sources, 1)
	} else if b := r.block(sources[0], 1); b == nil || b.is("define") {
		r.fail("%.40s cannot lie loose", show(sources[0]))
	}
}

func (r *reader) stack(source any, depth int) (stack []*block) {
	sources, ok := source.([]any)
	if !ok {
		r.fail("%.40s should be a stack of blocks", show(source))
	}
	for _, source := range sources {
		b := r.block(source, depth)
		if r.err == nil && (b == nil || b.Kind == nil || b.Gives != "" || b.is("define")) {
			r.fail("%.40s cannot stand in a stack", show(source))
		}
		stack = append(stack, b)
	}
	return stack
}

// block reads a block, a literal, or nil for an empty socket. After an error it returns nil.
func (r *reader) block(source any, depth int) *block {
	parts, isBlock := source.([]any)
	if source == nil || r.err != nil {
		return nil
	}
	if !isBlock {
		return r.literal(source)
	}
	r.count++
	b := &block{Kind: r.kindOf(parts, depth), number: r.count}
	for i := 1; r.err == nil && i < len(parts); i++ {
		slot := Slot{Sort: Anything}
		if i <= len(b.Slots) {
			slot = b.Slots[i-1]
		}
		if slot.Sort == Stack {
			b.stacks = append(b.stacks, r.stack(parts[i], depth+1))
		} else {
			b.values = append(b.values, r.value(parts[i], slot, depth+1))
		}
	}
	if r.err != nil {
		return nil
	}
	return b
}

func (r *reader) kindOf(parts []any, depth int) *Kind {
	var name string
	if len(parts) > 0 {
		name, _ = parts[0].(string)
	}
	kind := r.kinds[name]
	switch {
	case r.count > mostBlocks:
		r.err = fmt.Errorf("the program has more than %d blocks, which is the limit", mostBlocks)
	case depth > mostNesting:
		r.err = fmt.Errorf("the blocks are nested more than %d deep, which is the limit", mostNesting)
	case name == "":
		r.fail("%.40s is not a block", show(parts))
	case kind == nil:
		r.err = fmt.Errorf("the program has a block called %.40q, which is unknown here. It may be for another game, or from a newer Kindling", name)
	case len(parts)-1 < len(kind.Slots) || len(parts)-1 > len(kind.Slots) && !kind.More:
		r.fail("a %q block has %s, but this one has %d", name, game.Count(len(kind.Slots), "slot"), len(parts)-1)
	}
	return kind
}

func (r *reader) value(source any, slot Slot, depth int) *block {
	text, isText := source.(string)
	switch slot.Sort {
	case Menu:
		if !slices.ContainsFunc(slot.Choices, func(c Choice) bool { return show(c.Value) == show(source) }) {
			r.fail("%.40s is not in its block's menu", show(source))
		}
	case Text, Variable, Function:
		if !isText || slot.Sort == Variable && strings.TrimSpace(text) == "" {
			r.fail("%.40s should be a name", show(source))
		}
	}
	b := r.block(source, depth)
	if b != nil && b.Kind != nil && b.Gives == "" {
		r.fail("%.40s gives no value, so it cannot lie in a socket", show(source))
	}
	return b
}

func (r *reader) literal(source any) *block {
	switch value := source.(type) {
	case float64:
		if math.Abs(value) > largest {
			r.fail("the number %v is too large", value)
		}
	case map[string]any:
		r.fail("%.40s is not a block", show(source))
	}
	return &block{literal: source, number: r.count}
}

func show(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It came from JSON.
	return strings.TrimSuffix(text.String(), "\n")
}
