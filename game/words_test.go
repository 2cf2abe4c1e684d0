package game_test

import (
	"testing"

	"example.com/kindling/game"
)

func TestASentenceMayStartWithAnyLetter(t *testing.T) {
	for text, want := range map[string]string{"": "", "go.": "Go.", "élan": "Élan.", "“x” is wrong": "“x” is wrong."} {
		if got := game.Sentence(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
