package store

import (
	"errors"
	"syscall/js"
)

// Browser is the page's localStorage.
type Browser struct{}

// Get returns the value of a key.
func (Browser) Get(key string) (string, error) {
	value, err := callStorage("getItem", key)
	if err != nil || value.IsNull() {
		return "", err
	}
	return value.String(), nil
}

// Set changes or removes a key.
func (Browser) Set(key, value string) (err error) {
	if value == "" {
		_, err = callStorage("removeItem", key)
	} else {
		_, err = callStorage("setItem", key, value)
	}
	return err
}

// Keys lists every key, other pages' too.
func (Browser) Keys() ([]string, error) {
	var keys []string
	for {
		key, err := callStorage("key", len(keys))
		if err != nil || key.IsNull() {
			return keys, err
		}
		keys = append(keys, key.String())
	}
}

func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser refused")
		}
	}()
	// Even naming localStorage can throw, and only a call turns that into a panic.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}
