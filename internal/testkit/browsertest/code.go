package browsertest

// Code is a script that gives the program in the text editor. Of a long one, it gives only the lines near those in view.
const Code = `[...document.querySelectorAll("#code .cm-line")].map((line) => line.textContent).join("\n")`

// WriteCode pastes a program over the one in the text editor.
func (tab *Tab) WriteCode(code string) {
	tab.t.Helper()
	tab.Wait(`document.querySelector("#code")`)
	tab.Run(`document.querySelector("#code").focus({preventScroll: true})`)
	tab.Press("Control+a")
	tab.Run(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ` + Quote(code) + `);
		document.querySelector("#code").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`)
}
