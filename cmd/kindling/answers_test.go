package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/grade/native"
)

func TestAnswersThatCannotBeConfinedPointToThePage(t *testing.T) {
	refusal := fmt.Errorf("harvest: %w", &native.UnconfinedError{Why: errors.New("only on Linux")})
	got := aboutAnswers(refusal).Error()
	if !strings.Contains(got, "only on Linux") || !strings.Contains(got, "Teach and then Exercises") || strings.Contains(got, "--in-container") {
		t.Error(got)
	}
}
