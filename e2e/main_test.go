// Package e2e tests the exported index.html in real Chromium, with real input.
package e2e

import (
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// Nearly every test starts with one of these.
var (
	open     = browsertest.Open
	pageHTML = browsertest.Page
	fileURL  = browsertest.FileURL
)
