package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/internal/grade/native/gradescope"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/report"
)

func init() { register(autogradeCommand) }

func autogradeCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "autograde SUBMISSION RESULTS",
		Short:  "Grade as the unpacked Gradescope zip in this folder says",
		Hidden: true,
		Args:   cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			results := sandbox.Resolve(args[1])
			err := autograde(sandbox.Resolve(args[0]), results)
			if err == nil || errors.Is(err, errVerdict) {
				return nil
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "kindling:", err)
			var text bytes.Buffer
			_ = report.GradescopeFailure(&text, err) // Memory does not fail.
			return writeFile(results, text.Bytes())
		},
	}
}

func autograde(submission, results string) error {
	var job gradescope.Job
	text, err := os.ReadFile(gradescope.JobFile)
	if err := cmp.Or(err, json.Unmarshal(text, &job)); err != nil {
		return fmt.Errorf("cannot read the autograder's settings: %w", err)
	}
	name := job.Part
	if _, err := os.Stat(gradescope.PackFile); err == nil {
		name = strings.TrimSuffix(sandbox.Resolve(gradescope.PackFile)+"#"+job.Part, "#")
	}
	if _, err := os.Stat(gradescope.FilesDir); err == nil {
		// Programs cannot enter this folder, so they get a copy of the teacher's files.
		dir, err := os.MkdirTemp("", "kindling-files-")
		if err != nil {
			return err
		}
		defer sandbox.Remove(dir)
		if err := cmp.Or(os.Chmod(dir, 0o755), os.CopyFS(dir, os.DirFS(gradescope.FilesDir)), os.Chdir(dir)); err != nil {
			return err
		}
	}
	command := rootCommand()
	command.SetArgs(append([]string{"grade", name, submission, "--in-container", "--format=gradescope", "--output=" + results}, job.Options...))
	return command.Execute()
}
