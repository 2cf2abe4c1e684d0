package main

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheDeclarationsAreFresh(t *testing.T) {
	written, err := os.ReadFile("../../../../web/calls.d.ts")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(written), declarations()); diff != "" {
		t.Errorf("run \"go generate ./internal/page/app\":\n%s", diff)
	}
}
