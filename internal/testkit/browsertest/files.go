package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Download clicks an element, and returns the path of the file that the browser then saves.
func (tab *Tab) Download(selector string) string {
	tab.t.Helper()
	dir := tab.t.TempDir()
	_, err := chromedp.CallBrowser(tab.Ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, BrowserContextID: chromedp.FromContext(tab.Ctx).BrowserContextID,
	})
	tab.must(err)
	tab.Click(selector)
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		// Until it is whole, the file is hidden or has another ending.
		if files, _ := os.ReadDir(dir); len(files) == 1 && files[0].Name()[0] != '.' && !strings.HasSuffix(files[0].Name(), ".crdownload") {
			return filepath.Join(dir, files[0].Name())
		}
	}
	tab.t.Fatalf("%s saved no file", selector)
	return ""
}

// Pick clicks an element that opens the file picker, and chooses files in it.
func (tab *Tab) Pick(selector string, paths ...string) {
	tab.t.Helper()
	Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	at := tab.Centre(selector)
	ctx, cancel := context.WithTimeout(tab.Ctx, patience)
	defer cancel()
	first := func(page.EventFileChooserOpened) bool { return true }
	picker, err := chromedp.Run(ctx, chromedp.WaitEvent(page.FileChooserOpened, first, chromedp.MouseClickXY(at.X, at.Y)))
	tab.must(err)
	Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: picker.BackendNodeID})
}

// Drop drags files from outside the browser onto an element.
func (tab *Tab) Drop(selector string, paths ...string) {
	tab.t.Helper()
	at := tab.Centre(selector)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: at.X, Y: at.Y, Data: data})
	}
}
