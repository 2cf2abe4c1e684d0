package javascript

import "embed"

// Runtime holds the modules that a prepared program runs among, in the folder runtime.
// The page's worker imports them, and the command's engine reads them from here.
//
//go:embed runtime/*.js
var Runtime embed.FS
