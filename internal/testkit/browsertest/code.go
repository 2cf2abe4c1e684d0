package browsertest

// Code is a script that gives the program in the text editor. Of a long one, it gives only the lines near those in view.
const Code = `[...document.querySelectorAll("#code .cm-line")].map((line) => line.textContent).join("\n")`

// WriteCode pastes a program over the one in the text editor.
func (tab *Tab) WriteCode(code string) {
	tab.t.Helper()
	tab.WriteIn("#code", code)
}

// WriteIn is WriteCode for any text editor.
func (tab *Tab) WriteIn(selector, code string) {
	tab.t.Helper()
	editor := "document.querySelector(" + Quote(selector) + ")"
	tab.Wait(editor)
	tab.Run(editor + `.focus({preventScroll: true})`)
	tab.Press("Control+a")
	tab.Run(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ` + Quote(code) + `);
		` + editor + `.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`)
}
