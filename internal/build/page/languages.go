package page

import (
	"bytes"
	"slices"
	"strings"
)

const (
	// languagesStart opens the list of the languages that a page offers. An empty list offers all.
	languagesStart = `<script type="text/plain" id="languages">`
	// optionalStart opens an element that only one language needs.
	optionalStart = `<script type="text/plain" data-language="`
)

// languageScript holds text that a language needs, or that all need if none is named.
func languageScript(language, attribute, text string) string {
	if language == "" {
		return `<script type="text/plain" ` + attribute + ">" + text + scriptEnd
	}
	return optionalStart + language + `" ` + attribute + ">" + text + scriptEnd
}

// WithLanguages returns a page that offers only these languages, without the parts that only others need.
// If none is named, it is the whole page.
func WithLanguages(html []byte, languages ...string) []byte {
	if len(languages) == 0 {
		return html
	}
	pieces := bytes.Split(html, []byte(optionalStart))
	kept := bytes.Replace(pieces[0], []byte(languagesStart), []byte(languagesStart+strings.Join(languages, " ")), 1)
	for _, piece := range pieces[1:] {
		language, _, _ := bytes.Cut(piece, []byte(`"`))
		if slices.Contains(languages, string(language)) {
			kept = append(kept, optionalStart...)
		} else {
			_, piece, _ = bytes.Cut(piece, []byte(scriptEnd))
		}
		kept = append(kept, piece...)
	}
	return kept
}
