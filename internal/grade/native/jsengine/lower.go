package jsengine

import (
	"unicode/utf16"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// lower rewrites an unusual program for goja, which has no async generators and keeps a
// function inside its block. The code ends in a source map, which keeps the lines of errors.
func lower(s *javascript.Script) (string, *lang.Problem) {
	result := api.Transform(s.Code, api.TransformOptions{
		Supported: map[string]bool{"async-generator": false}, Sourcefile: javascript.FileName, Sourcemap: api.SourceMapInline,
	})
	if len(result.Errors) == 0 {
		return string(result.Code), nil
	}
	first, offset := result.Errors[0], 0
	if at := first.Location; at != nil {
		offset = s.Offset(at.Line, 1+len(utf16.Encode([]rune(at.LineText[:min(at.Column, len(at.LineText))]))))
	}
	return "", new(s.ExplainSyntax(first.Text, offset))
}
