package page

import (
	"bytes"
	"encoding/json"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
)

const packStart = `<script type="application/json" id="pack">`

// WithPack returns the page with a pack as its campaign.
func WithPack(html []byte, p pack.Pack) ([]byte, error) {
	if _, err := games.Campaigns(p); err != nil {
		return nil, err
	}
	if _, err := learn.ParseAll(p.Exercises); err != nil {
		return nil, err
	}
	if p.Title == "" {
		p.ID = p.Identity() // the page does not have the file's name
	}
	text, err := json.Marshal(p) // which escapes "<", so that no name can end the script
	return bytes.Replace(html, []byte(packStart), append([]byte(packStart), text...), 1), err
}
