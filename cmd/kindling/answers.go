package main

import (
	"errors"
	"fmt"

	"example.com/kindling/internal/grade/native"
)

// aboutAnswers rewords the refusal to run programs unconfined for a command that runs only a pack's own answers.
func aboutAnswers(err error) error {
	refusal, ok := errors.AsType[*native.UnconfinedError](err)
	if !ok {
		return err
	}
	return fmt.Errorf("the Python answers have to be run, and such programs would have all your rights: %w.\n"+
		"The page runs them safely on any system: open index.html, choose Teach and then Exercises, and open the pack there.\n"+
		"It checks each exercise, and saves the page for the class", refusal.Why)
}
