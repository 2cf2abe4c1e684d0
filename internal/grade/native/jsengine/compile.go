package jsengine

import (
	"errors"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/evanw/esbuild/pkg/api"

	"example.com/kindling/internal/learn/lang/javascript"
)

// compile first rewrites an unusual program: goja has no async generators, and keeps a function inside its block.
func compile(code string) (*goja.Program, error) {
	if javascript.Unusual(code) {
		result := api.Transform("return "+code, api.TransformOptions{Supported: map[string]bool{"async-generator": false}})
		if len(result.Errors) > 0 {
			return nil, errors.New(result.Errors[0].Text)
		}
		code = "(() => {" + string(result.Code) + "})()" // so that its helpers are no globals
	}
	// Without this option, a comment in the program could make the parser read a file.
	tree, err := parser.ParseFile(nil, "program.js", code, 0, parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	return goja.CompileAST(tree, false)
}
