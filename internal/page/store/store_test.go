package store_test

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/internal/page/store"
)

type browser struct {
	items         map[string]string
	blocked, full bool
}

func newBrowser() *browser { return &browser{items: map[string]string{"another page": "x"}} }

func (b *browser) Get(key string) (string, error) {
	if b.blocked {
		return "", errors.New("blocked")
	}
	return b.items[key], nil
}

func (b *browser) Set(key, value string) error {
	if b.blocked || b.full && len(value) > len(b.items[key]) {
		return errors.New("refused")
	}
	b.items[key] = value
	return nil
}

func (b *browser) Keys() ([]string, error) { return slices.Collect(maps.Keys(b.items)), nil }

func texts(s *store.Store, start string) string {
	var all []string
	for _, name := range s.Names(start) {
		var text string
		s.Get(name, &text)
		original, _, _ := strings.Cut(name, "~")
		all = append(all, strings.TrimSpace(original+" "+store.VersionOf(name).Source)+"="+text)
	}
	return strings.Join(all, " ")
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	b := newBrowser()
	left, right := store.New(b), store.New(b)
	left.Keep("code/a", "one")
	left.Keep("code/a", "two")
	right.Keep("code/a", "three")
	right.Keep("code/a", "four")
	right.Put("code/b", "five")
	if got := texts(store.New(b), "code/"); got != "code/a=four code/a from another tab=two code/b=five" {
		t.Error(got)
	}
	if !left.Changed("code/a") || right.Changed("code/a") || len(left.Versions("code/a")) != 1 {
		t.Error("only the left tab should see a change, and one copy")
	}
}

func TestWorkSurvivesARefusingBrowser(t *testing.T) {
	for _, b := range []*browser{{items: map[string]string{}, blocked: true}, {items: map[string]string{}, full: true}} {
		s, told := store.New(b), 0
		s.OnTrouble = func() { told++ }
		s.Keep("code/a", "work")
		if texts(s, "code/") != "code/a=work" || !strings.Contains(string(s.Export()), "work") || !strings.HasPrefix(s.Trouble(), "Saving is off") || told != 1 {
			t.Errorf("%+v: %s, %q, told %d times", b, s.Export(), s.Trouble(), told)
		}
		b.blocked, b.full = false, false
		s.Put("code/b", "more")
		if got := texts(store.New(b), "code/"); got != "code/a=work code/b=more" || s.Trouble() != "" {
			t.Errorf("once there is room: %s, %q", got, s.Trouble())
		}
	}
}

func TestDamageIsSetAside(t *testing.T) {
	for _, full := range []bool{false, true} {
		for _, readFirst := range []bool{false, true} {
			b := newBrowser()
			b.items["kindling/1/code/a"], b.full = `"half a prog`, full
			s := store.New(b)
			if readFirst && s.Get("code/a", new(string)) {
				t.Error("a damaged record was read")
			}
			s.Put("code/a", "new")
			if !slices.Contains(slices.Collect(maps.Values(b.items)), `"half a prog`) || s.Trouble() == "" {
				t.Errorf("full %v: %v, %q", full, b.items, s.Trouble())
			}
			if file := s.Export(); !json.Valid(file) || !strings.Contains(string(file), "half a prog") {
				t.Errorf("export: %s", file)
			}
		}
	}
}

func TestImportLosesNothing(t *testing.T) {
	home, school := store.New(newBrowser()), store.New(newBrowser())
	for _, name := range []string{"code/a", "best/a"} {
		home.Put(name, "home")
		school.Put(name, "school")
	}
	school.Put("code/b", "<b>")
	home.OnImport("best", store.KeepMine)
	for _, want := range []store.Imported{{Added: 1, Beside: 1}, {}} {
		if got, err := home.Import(school.Export()); got != want || err != nil {
			t.Fatal(got, err)
		}
	}
	if got := texts(home, ""); got != "best/a=home code/a=home code/a imported=school code/b=<b>" {
		t.Error(got)
	}
}

func TestImportRefusesWhatItCannotRead(t *testing.T) {
	whole, err := os.ReadFile("../../../testdata/stored/saves.json")
	if err != nil {
		t.Fatal(err)
	}
	s := store.New(newBrowser())
	for file, want := range map[string]string{string(whole[:len(whole)/2]): "cut short", `{"kindling_saves":2}`: "newer"} {
		if _, err := s.Import([]byte(file)); err == nil || !strings.Contains(err.Error(), want) || len(s.Names("")) > 0 {
			t.Errorf("%.30s: %v", file, err)
		}
	}
}

func TestAnImportCountsWhatTheBrowserRefused(t *testing.T) {
	school, b := store.New(newBrowser()), newBrowser()
	school.Keep("code/a", "work")
	b.full = true
	if got, _ := store.New(b).Import(school.Export()); got != (store.Imported{Added: 1, Unsaved: 1}) {
		t.Errorf("%+v", got)
	}
}

func TestVersionsHaveTimesAndComeNewestFirst(t *testing.T) {
	b := newBrowser()
	b.items["kindling/1/code/a~1"] = `"from 0.1.0"`
	s := store.New(b)
	s.Now = func() time.Time { return time.Date(2027, 1, 4, 9, 30, 0, 0, time.Local) }
	for _, code := range []string{"one", "two", "one"} {
		s.AddVersion("code/a", code, "before "+code)
	}
	var labels []string
	for _, v := range s.Versions("code/a") {
		labels = append(labels, v.Label())
	}
	if want := []string{"before two 4 Jan 09:30", "before one 4 Jan 09:30", "earlier version 1"}; !slices.Equal(labels, want) {
		t.Errorf("%q", labels)
	}
}

func TestTheReminderComesOnceADayUntilTheWorkIsDownloaded(t *testing.T) {
	s, now := store.New(newBrowser()), time.Now()
	s.Now = func() time.Time { return now }
	for i, step := range []struct {
		wait     time.Duration
		download bool
		want     bool
	}{{}, {wait: time.Hour, want: true}, {wait: time.Hour}, {wait: 24 * time.Hour, want: true}, {wait: 48 * time.Hour, download: true}} {
		s.Keep("code/a", i)
		now = now.Add(step.wait)
		if step.download {
			s.Export()
		}
		if got := s.Remind(); got != step.want {
			t.Errorf("step %d: %v", i, got)
		}
	}
}
