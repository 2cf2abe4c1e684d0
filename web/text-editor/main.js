// The editor for programs that are typed: CodeMirror, behind the interface of ../code/editor.js.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { make } from "../dom.js";
import { completion, insertCall } from "./calls.js";
import { changesTo } from "./changes.js";
import { colours } from "./colours.js";
import { dialectOf } from "./dialects.js";
import { symbolRow } from "./keys.js";
import { marks, markLines, markWrong } from "./marks.js";

/** @import { coding } from "../calls.js" */
/** @import { Editor } from "../code/editor.js" */

const LEAVING = "Tab indents. To leave the editor, press Escape and then Tab.";

/**
 * What it takes to show a program.
 * @param {string} language
 */
const display = (language) => [
  dialectOf(language).grammar,
  lineNumbers(),
  EditorView.lineWrapping,
  highlightSpecialChars(),
  marks,
];

/** @param {coding.Program} program @param {string} id */
const typing = (program, id) => [
  history(),
  indentOnInput(),
  bracketMatching(),
  completion(program.functions),
  keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({
    id,
    tabindex: "0",
    "aria-label": "Your program",
    "aria-describedby": `${id}-leaving`,
  }),
];

/**
 * Makes the editor.
 * @param {(source: string) => void} onEdit
 * @param {string} [id] That of the element that is typed in.
 * @returns {Editor}
 */
export function makeEditor(onEdit, id = "code") {
  const view = new EditorView();
  const symbols = symbolRow(view);
  const reportEdits = EditorView.updateListener.of(({ transactions, state }) => {
    const isLearners = (/** @type {Transaction} */ t) => t.docChanged && !t.annotation(Transaction.remote);
    if (transactions.some(isLearners)) onEdit(state.doc.toString());
  });
  /** @type {Map<string, EditorState>} Each program keeps its own caret and undo. */
  const states = new Map();
  let [key, language] = ["", ""];

  return {
    element: make(
      "div",
      { class: "text-editor" },
      view.dom,
      symbols.element,
      make("p", { id: `${id}-leaving`, class: "leaving" }, LEAVING),
    ),
    open(program) {
      states.set(key, view.state);
      [key, language] = [JSON.stringify({ ...program, source: "" }), program.language];
      const names = program.functions.map(({ name }) => name);
      const extensions = [display(language), colours(names), typing(program, id), reportEdits];
      const fresh = EditorState.create({ doc: program.source, extensions });
      const kept = states.get(key);
      view.setState(kept?.doc.eq(fresh.doc) ? kept : fresh.update({ selection: { anchor: fresh.doc.length } }).state);
      view.scrollDOM.scrollTop = 0;
      symbols.show(dialectOf(language).symbols);
    },
    replace(source) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      const changes = view.state.changes(changesTo(view.state, source));
      view.dispatch({ changes, selection: { anchor: changes.mapPos(view.state.selection.main.head, 1) }, annotations });
    },
    markRunning: (line) => markLines(view, line, line),
    markWrong: (wrong) => markWrong(view, wrong),
    write(text) {
      view.dispatch({ ...view.state.replaceSelection(text), scrollIntoView: true });
      view.focus();
    },
    insert: (command) => insertCall(view, command, dialectOf(language).statementEnd),
  };
}

/** Makes a place that shows a program, which cannot be changed there. */
export function makeViewer() {
  const view = new EditorView();
  const readOnly = [
    EditorState.readOnly.of(true),
    EditorView.contentAttributes.of({ tabindex: "0", "aria-label": "The program as text" }),
  ];
  let shown = "";
  return {
    element: make("div", { class: "text-editor" }, view.dom),
    /**
     * @param {string} language
     * @param {string} source
     */
    show(language, source) {
      if (language !== shown)
        view.setState(EditorState.create({ extensions: [display(language), colours([]), readOnly] }));
      shown = language;
      view.dispatch({ changes: changesTo(view.state, source) });
    },
    /**
     * @param {number} from From 1; 0 for none.
     * @param {number} to
     */
    markLines: (from, to) => markLines(view, from, to),
  };
}
