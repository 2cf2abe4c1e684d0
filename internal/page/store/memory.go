package store

import (
	"maps"
	"slices"
)

// Memory is a Backend for outside a browser.
type Memory map[string]string

// Get returns the value of a key.
func (m Memory) Get(key string) (string, error) { return m[key], nil }

// Set changes a key.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Keys lists every key.
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }
