package native

import (
	"bufio"
	"context"
	"crypto/rand"
	"io"
	"slices"
	"strings"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn/protocol"
)

// line is the grader's end of the line protocol, for one process.
type line struct {
	*sandbox.Process
	mark   string
	output *bufio.Scanner
}

func dial(ctx context.Context, command sandbox.Command, variables ...string) (*line, error) {
	mark := "kindling:" + rand.Text()[:10]
	command.Env = slices.Concat(command.Env, variables, []string{protocol.MarkVariable + "=" + mark})
	process, err := sandbox.Start(ctx, command)
	if err != nil {
		return nil, err
	}
	output := bufio.NewScanner(process.Stdout)
	output.Buffer(nil, 2*sandbox.MostOutput) // The process is ended before a line gets so long.
	return &line{process, mark + " ", output}, nil
}

// receive returns the text of the next request, and hands what comes before it to printed.
// It fails at the end of the output, or when printed does.
func (l *line) receive(printed func(string) error) (string, error) {
	for l.output.Scan() {
		text, request, isRequest := strings.Cut(l.output.Text(), l.mark)
		if text != "" || !isRequest {
			if err := printed(text); err != nil {
				return "", err
			}
		}
		if isRequest {
			return request, nil
		}
	}
	return "", io.EOF
}

// reply ignores a program that has stopped listening: its end will show in receive.
func (l *line) reply(value any, err error) {
	_, _ = io.WriteString(l.Stdin, protocol.FormatReply(value, err)+"\n")
}
