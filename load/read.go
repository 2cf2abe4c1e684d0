//go:build !js

package load

import "os"

func read(name string) ([]byte, error) { return os.ReadFile(name) }
