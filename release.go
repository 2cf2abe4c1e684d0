//go:build release

package kindling

import _ "embed"

//go:embed index.html
var builtPage string

func init() { Page = builtPage }
