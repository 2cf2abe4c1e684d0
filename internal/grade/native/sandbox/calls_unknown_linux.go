//go:build !amd64 && !arm64

package sandbox

import "errors"

const architecture = 0

func restrictCalls() error { return errors.ErrUnsupported }
