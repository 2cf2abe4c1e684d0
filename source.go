// Package kindling carries the project's own source. "go install" cannot build
// WebAssembly, so the installed command builds its page from this copy.
package kindling

import "embed"

// Source holds the module's files, without the command, the docs and the large test data.
//
//go:embed go.mod go.sum LICENSE .npmrc package.json package-lock.json course examples game games grid internal keep lab load picture play robot sound web world
var Source embed.FS

// Page is the finished index.html in a release build, which needs no Go. Otherwise it is empty.
var Page string
