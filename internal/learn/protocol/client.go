package protocol

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
)

// Client is a program's end of the protocol. Goroutines may share it.
type Client struct {
	lock     sync.Mutex
	mark     string
	requests io.Writer
	replies  *bufio.Reader
}

// Connect returns a client on standard input and output, or nil if the program is not under the grader.
func Connect() *Client {
	mark := os.Getenv(MarkVariable)
	if mark == "" {
		return nil
	}
	return &Client{mark: mark, requests: os.Stdout, replies: bufio.NewReader(os.Stdin)}
}

// Call makes a request and returns the value of its reply. When the attempt is
// over, it does not return: the grader ends the process.
func (c *Client) Call(name string, args ...any) (json.RawMessage, error) {
	line, err := formatRequest(c.mark, name, args...)
	if err != nil {
		return nil, err
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if _, err := io.WriteString(c.requests, line); err != nil {
		return nil, err
	}
	line, err = c.replies.ReadString('\n')
	if err != nil {
		return nil, errors.New("the grader did not answer")
	}
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if word != "ok" {
		return nil, errors.New(rest)
	}
	return json.RawMessage(rest), nil
}
