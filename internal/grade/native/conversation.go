package native

import (
	"context"
	"errors"
	"io"
	"strings"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
)

// converse takes a program, whose file has the name given, through one attempt, and adds its cost to spent.
func converse(ctx context.Context, command sandbox.Command, e *learn.Exercise, attempt *learn.Attempt, file string, spent *sandbox.Cost) error {
	l, err := dial(ctx, command, protocol.FunctionVariable+"="+e.Function)
	if err != nil {
		return err
	}
	defer func() {
		spent.Time, spent.Sleep = spent.Time+l.Cost().Time, spent.Sleep+l.Cost().Sleep
		attempt.AddOutput(l.Stderr())
	}()
	asked, stopped := serve(l, attempt, command.Dir)
	if stopped {
		l.Stop()
		return nil
	}
	err = l.Wait()
	verdict, over := overLimit(err, attempt.Index(), command.Limits)
	switch {
	case over:
		attempt.End(verdict.Status, lang.Problem{Fatal: true, Text: verdict.Message})
	case err != nil:
		attempt.Fail(crash(err, strings.ReplaceAll(l.Stderr(), command.Dir, "."), file))
	case e.Function != "" && !asked:
		attempt.Fail(lang.Problem{Fatal: true, Text: "the program ended without offering its function " + e.Function + " to the grader."})
	}
	return context.Cause(ctx)
}

// serve answers requests until there are no more, or until the attempt stops. It reports whether the
// program asked for a call of its function. The scratch folder dir differs from run to run, and so stays out of messages.
func serve(l *line, attempt *learn.Attempt, dir string) (asked, stopped bool) {
	for {
		request, err := l.receive(attempt.Print)
		if err != nil {
			return asked, !errors.Is(err, io.EOF)
		}
		if strings.HasPrefix(request, protocol.Fail) {
			request = strings.ReplaceAll(request, dir, ".")
		}
		asked = asked || strings.TrimSpace(request) == protocol.Next
		reply := attempt.Serve(request)
		if reply == protocol.Stop {
			return asked, true
		}
		_, _ = io.WriteString(l.Stdin, reply+"\n") // If the program has stopped listening, its end will show in receive.
	}
}
