package jsengine

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"example.com/kindling/internal/learn/lang/javascript"
)

// runtime is an expression for a function that readies a realm, and returns what loadProgram or loadStudio does.
// goja has no modules, so each becomes a function, which runs when it is first imported.
var runtime = sync.OnceValue(func() *goja.Program {
	var modules strings.Builder
	names, _ := fs.Glob(javascript.Runtime, "runtime/*.js") // The pattern is valid,
	for _, name := range names {
		module, _ := javascript.Runtime.ReadFile(name) // and the files are embedded.
		fmt.Fprintf(&modules, "%q() {%s},\n", "./"+path.Base(name), asFunctionBody(string(module)))
	}
	return goja.MustCompile("runtime.js", `((json, ask, names, answer) => {
		const $modules = {`+modules.String()+`}, $exports = {};
		const $import = (name) => ($exports[name] ??= $modules[name]());
		const load = JSON.parse(json), run = $import("./run.js");
		const loader = load.studio ? $import("./studio.js").loadStudio : run.loadProgram;
		run.prepareRealm(names);
		return loader(load, ask, names, answer);
	})`, true)
})

// asFunctionBody rewrites the few forms of import and export that the runtime uses.
func asFunctionBody(module string) string {
	imports := regexp.MustCompile(`(?m)^import (\{[^}]*\}) from ("[^"]*");`)
	exports := regexp.MustCompile(`(?m)^export (\w+ (?:\{ )?(\w+))`)
	var exported []string
	for _, match := range exports.FindAllStringSubmatch(module, -1) {
		exported = append(exported, match[2])
	}
	module = imports.ReplaceAllString(module, "const $1 = $$import($2);")
	return exports.ReplaceAllString(module, "$1") + "return {" + strings.Join(exported, ", ") + "};"
}
