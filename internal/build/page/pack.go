package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
)

const packStart = `<script type="application/json" id="pack">`

// WithPack returns the page with a pack as its campaign. It offers the languages
// that are named, or else those that the pack's exercises use.
func WithPack(html []byte, p pack.Pack, languages ...string) ([]byte, error) {
	if _, err := games.Campaigns(p); err != nil {
		return nil, err
	}
	exercises, err := learn.ParseAll(p.Exercises)
	if err == nil {
		err = learn.CheckForClass(exercises...)
	}
	if err != nil {
		return nil, err
	}
	if len(languages) == 0 {
		languages = learn.LanguagesOf(exercises)
	}
	for _, e := range exercises {
		if len(e.Languages) > 0 && !slices.ContainsFunc(languages, e.Offers) {
			return nil, fmt.Errorf("exercise %s is set in %s, which the page would not have", e.ID, strings.Join(e.Languages, " or "))
		}
	}
	html = WithLanguages(html, languages...)
	if p.Title == "" {
		p.ID = p.Identity() // the page does not have the file's name
	}
	text, err := json.Marshal(p) // which escapes "<", so that no name can end the script
	return bytes.Replace(html, []byte(packStart), append([]byte(packStart), text...), 1), err
}
