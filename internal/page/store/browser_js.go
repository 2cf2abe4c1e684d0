package store

import (
	"errors"
	"syscall/js"
)

// Browser is the page's "localStorage" or its "sessionStorage".
type Browser string

// Get returns the value of a key.
func (b Browser) Get(key string) (string, error) {
	value, err := b.call("getItem", key)
	if err != nil || value.IsNull() {
		return "", err
	}
	return value.String(), nil
}

// Set changes or removes a key.
func (b Browser) Set(key, value string) (err error) {
	if value == "" {
		_, err = b.call("removeItem", key)
	} else {
		_, err = b.call("setItem", key, value)
	}
	return err
}

// Keys lists every key, other pages' too.
func (b Browser) Keys() ([]string, error) {
	var keys []string
	for {
		key, err := b.call("key", len(keys))
		if err != nil || key.IsNull() {
			return keys, err
		}
		keys = append(keys, key.String())
	}
}

func (b Browser) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser refused")
		}
	}()
	// Even naming the storage can throw, and only a call turns that into a panic.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), string(b))
	return storage.Call(method, args...), nil
}
