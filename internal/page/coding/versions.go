package coding

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// Version is an earlier version of the open program.
type Version struct {
	Key    string `json:"key"`
	Label  string `json:"label"`  // why and when it was set aside
	Sample string `json:"sample"` // its length, and the line that best tells it from the others
	Source string `json:"source"`
}

// setAside adds the program to its earlier versions, unless it holds no work, and says so.
func (p *Panel) setAside(cause string) *Result {
	if strings.TrimSpace(p.code) == "" || p.code == p.starter() {
		return nil
	}
	name := p.Store.AddVersion(p.codeName(), p.code, cause)
	offer := &Offer{Label: "Bring it back", take: func() error { return p.bringBack(name) }}
	return &Result{Kind: note, Text: "The program that you had here is kept.", Offer: offer}
}

func (p *Panel) bringBack(name string) error {
	var code string
	if !p.Store.Get(name, &code) {
		return nil
	}
	if err := p.verify(p.language, code); err != nil {
		return err
	}
	p.halt()
	kept := p.setAside("before bringing one back") // Not replaceCode: saved work comes back whatever its size.
	p.rewrite(code)
	p.result = kept
	p.describe()
	return nil
}

// versions lists the earlier versions that differ from the program, the newest first.
func (p *Panel) versions() []Version { return p.versionsOf(p.codeName(), p.code, p.readable) }

// versionsOf is versions for the program in any record, given as it is now.
func (p *Panel) versionsOf(name, now string, readable func(code string) string) []Version {
	versions, holders := []Version{}, map[string]int{}
	countLines(holders, readable(now))
	for _, kept := range p.Store.Versions(name) {
		var code string
		if p.Store.Get(kept.Name, &code) && code != now {
			versions = append(versions, Version{Key: kept.Name, Label: kept.Label(), Source: readable(code)})
			countLines(holders, readable(code))
		}
	}
	for i, version := range versions {
		lines := linesOf(version.Source)
		rarest := slices.MinFunc(lines, func(a, b string) int { return holders[a] - holders[b] })
		versions[i].Sample = fmt.Sprintf("%s: %.60s", game.Count(len(lines), "line"), rarest)
	}
	return versions
}

// readable returns a program as text to read, which its source may not be.
func (p *Panel) readable(code string) string {
	if p.language.Show == nil {
		return code
	}
	return p.language.Show(code, p.LanguageTask())
}

// countLines adds one for each different line of a program.
func countLines(counts map[string]int, code string) {
	for _, line := range slices.Compact(slices.Sorted(slices.Values(linesOf(code)))) {
		counts[line]++
	}
}

func linesOf(code string) []string {
	lines := strings.Split(strings.TrimSpace(code), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}
