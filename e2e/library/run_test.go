package library

import (
	"context"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"example.com/kindling/internal/build/rerun"
	"example.com/kindling/internal/build/scaffold"
	"example.com/kindling/internal/testkit/browsertest"
)

// rerunning shows a program as "kindling run" does, and returns a way to save it with another color.
func rerunning(t testing.TB) (tab *browsertest.Tab, save func(color string)) {
	tab, dir := browsertest.NewTab(t), t.TempDir()
	if err := scaffold.Write("picture", dir); err != nil {
		t.Fatal(err)
	}
	save = func(color string) {
		source := `package main
			import ("example.com/kindling/picture"; "example.com/kindling/play")
			func main() { play.Show(picture.Square(90, picture.Solid, ` + color + `)) }`
		if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	save("picture.Red")
	site := rerun.NewSite()
	server := httptest.NewServer(site)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- rerun.Run(ctx, dir, site, io.Discard, io.Discard) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		server.CloseClientConnections()
		server.Close()
	})
	// The first build may take longer than a tab waits.
	answer, err := server.Client().Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	_ = answer.Body.Close()
	tab.Go(server.URL)
	tab.Wait(middlePixel + ` == "255,0,0,255"`)
	return tab, save
}

func TestEachSaveShowsInTheSameTab(t *testing.T) {
	tab, save := rerunning(t)
	save("picture.Bleu")
	tab.WaitText("#problem", "undefined: picture.Bleu")
	save(`picture.RGB(0, 0, 300)`)
	tab.WaitText("#problem", "panic: picture.RGB: blue must be from 0 to 255")
	save("picture.Blue")
	tab.Wait(middlePixel + ` == "0,0,255,255"`)
}

// BenchmarkSaveToPicture times "kindling run" from saving a Go file to the new picture in the tab.
func BenchmarkSaveToPicture(b *testing.B) {
	tab, save := rerunning(b)
	for green := 1; b.Loop(); green++ {
		save(fmt.Sprintf("picture.RGB(0, %d, 0) /* %s */", green%256, b.TempDir())) // the comment keeps it out of Go's cache
		tab.Wait(fmt.Sprintf(`%s == "0,%d,0,255"`, middlePixel, green%256))
	}
}
