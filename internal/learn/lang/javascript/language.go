package javascript

import (
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// Language is JavaScript.
var Language = lang.Language{
	ID: "javascript", Title: "JavaScript", Engine: "javascript",
	Pitch:   "Type the language of web pages.",
	Sample:  "for (let i = 0; i < 3; i++) {\n  moveForward();\n}\nturnLeft();",
	Endings: []string{".js", ".mjs", ".cjs", ".js.txt"}, // Windows editors add the .txt.
	Prepare: prepare, Write: write, Tidy: Tidy,
}

func write(calls []lang.Repeat) string {
	var code strings.Builder
	for _, call := range calls {
		if call.Times >= lang.LoopFrom {
			fmt.Fprintf(&code, "for (let i = 0; i < %d; i++) {\n  %v;\n}\n", call.Times, call.Call)
		} else {
			code.WriteString(strings.Repeat(call.String()+";\n", call.Times))
		}
	}
	return code.String()
}
