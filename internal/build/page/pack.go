package page

import (
	"bytes"
	"encoding/json"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/learn"
)

const packStart = `<script type="application/json" id="pack">`

// WithPack returns the page with a pack as its campaign.
func WithPack(html []byte, pack level.Pack) ([]byte, error) {
	if _, err := games.Campaigns(pack); err != nil {
		return nil, err
	}
	if _, err := learn.ParseAll(pack.Exercises); err != nil {
		return nil, err
	}
	text, err := json.Marshal(pack) // which escapes "<", so that no name can end the script
	return bytes.Replace(html, []byte(packStart), append([]byte(packStart), text...), 1), err
}
