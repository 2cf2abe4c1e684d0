// Package picture has immutable images.
package picture

// Image is a picture. The zero Image is empty.
type Image struct{ _ [0]func() }
