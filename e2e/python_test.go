package e2e

import (
	"os"
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
)

func TestALessonInPython(t *testing.T) {
	tab := open(t, "#exercise=to-the-wall&language=python")
	tab.Wait(browsertest.Code + `.includes("if front_is_clear():")`)
	tab.WaitText("#code-text", "front_is_clear()")

	tab.WriteCode("steps = 0\nwhile front_is_clear()\n    move_forward()\n")
	tab.Click("#code-run")
	tab.WaitText("#code-result", "must end in a colon")

	const endless = "while True:\n    try:\n        pass\n    except:\n        pass"
	tab.WriteCode(endless)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "never finished")
	tab.Want(browsertest.Code, browsertest.Quote(endless))

	tab.WriteCode("def walk(steps):\n    while front_is_clear():\n        move_forward()\n        steps.append(len(steps))\n\nwalk([])\n")
	for range 6 {
		tab.Click("#code-step")
		tab.Wait(`document.querySelector("#code-variables").textContent`)
	}
	tab.WaitText("#code-variables", "[0]")
	tab.Click("#code-check")
	tab.WaitText("#code-result", "Passed 20 of 20")

	tab.Reload()
	tab.Wait(browsertest.Code + `.includes("def walk(steps):")`)
	tab.Click("#code-record")
	tab.Press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft")
	tab.Click("#code-stop")
	tab.Wait(browsertest.Code + `.includes("for _ in range(4):\n    move_forward()\nturn_left()")`)

	tab.Run(`location.hash = "#exercise=move-player&language=python"`)
	tab.Wait(browsertest.Code + `.includes("def move_player")`)
	tab.WriteCode("def move_player(level, move):\n    return 0, 0\n")
	tab.Click("#code-walk")
	tab.Press("d")
	tab.WaitText("#code-result", "move_player returned [0,0], but should return [2,2]")
}

func TestPythonTravelsInFilesAndLinks(t *testing.T) {
	const program = "# café\nwhile front_is_clear():\n\tmove_forward()\n"
	tab := open(t, "#exercise=to-the-wall&language=javascript")
	tab.Wait(browsertest.Code + `.includes("frontIsClear")`)
	tab.Click("#code-menu-button")
	tab.Pick("#code-open", fileWith(t, "ada.py", "\uFEFF"+strings.ReplaceAll(program, "\n", "\r\n")))
	tab.Wait(browsertest.Code + " === " + browsertest.Quote(program))
	tab.Want(`[document.querySelector("#code-language").value, document.querySelector("#code-tidy").hidden]`, `["python",true]`)

	tab.Click("#code-menu-button")
	saved := tab.Download("#code-download")
	if text, _ := os.ReadFile(saved); !strings.HasSuffix(saved, "to-the-wall.py") || string(text) != program {
		t.Errorf("%s holds %q", saved, text)
	}

	tab.Click("#code-menu-button")
	tab.Click("#code-share")
	friend := browsertest.NewTab(t)
	friend.Go(browsertest.Eval[string](tab, `document.querySelector("dialog[open] input").value`))
	friend.Wait(browsertest.Code + " === " + browsertest.Quote(program))
	friend.Click("#code-check")
	friend.WaitText("#code-result", "Passed 20 of 20")
}

func checkPython(tab *browsertest.Tab, code string) grade.Row {
	return browsertest.Eval[grade.Row](tab, `checkProgram("first-steps", "python", `+browsertest.Quote(code)+`)`)
}

func TestOnePythonProgramLeavesNothingForTheNext(t *testing.T) {
	tab := open(t, "")
	const reach = "real = exit.__self__\nimport_ = real.modules['builtins'].__import__\n"
	const walk = "for _ in range(3): move_forward()\n"
	for code, want := range map[string]string{
		reach + "real.modules['runtime.meter'].Meter.step = real.modules['json'].loads = None\nreal.secret = 1": "",
		reach + "import_('_io').open('/lib/python314.zip', 'w')":                                                "PermissionError",
		reach + "import_('_io').open('/lib/planted.py', 'x')":                                                   "PermissionError",
		reach + "import_('posix').close(0)":                                                                     "PermissionError",
		reach + "import_('posix').remove('/lib/python314.zip')":                                                 "crash",
		reach + "import_('_pyodide_core').to_js([])":                                                            "ImportError",
	} {
		if row := checkPython(tab, code); row.Status == learn.Passed || !strings.Contains(row.Message, want) {
			t.Errorf("%s\n%s", code, row.Message)
		}
		if row := checkPython(tab, "import string\n"+reach+"assert not hasattr(real, 'secret')\n"+walk); row.Status != learn.Passed {
			t.Errorf("after %s\n%s", code, row.Message)
		}
	}
}

func TestTimeInsideOneOfPythonsBuiltInsIsLimited(t *testing.T) {
	tab := open(t, "")
	if row := checkPython(tab, "print(all(range(1, 10**12)))"); row.Status != learn.Timeout || !strings.Contains(row.Message, "clock") {
		t.Error(row.Status, row.Message)
	}
	if row := checkPython(tab, "for _ in range(3): move_forward()"); row.Status != learn.Passed {
		t.Error(row.Message)
	}
}
