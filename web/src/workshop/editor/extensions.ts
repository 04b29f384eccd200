// How the editor looks and behaves, for each kind of file.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { kindOf, type Kind } from "../inspection";
import { completeKey } from "./completion";

const script = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.sol() && stream.match(/\w+/)) return "property";
    if (stream.match(/#.*/)) return "comment";
    if (stream.match(/"[^"]*"|'[^']*'/)) return "string";
    if (stream.match(/\d+/)) return "number";
    if (!stream.match(/\w+/)) stream.next();
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--bad)" },
  { tag: tags.propertyName, color: "var(--notice)" },
  { tag: tags.atom, color: "var(--magick)", fontWeight: "bold" },
]);

const look = EditorView.theme({
  "&": { height: "100%", background: "var(--card)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink) !important" },
  ".cm-gutters": { border: "none", background: "var(--card)", color: "var(--dim)" },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--dim)",
    background: "var(--paper)",
    color: "var(--ink)",
  },
  ".cm-tooltip": { maxWidth: "min(28rem, 90vw)" },
  ".cm-tooltip.cm-completionInfo, .cm-diagnostic": { font: "0.875rem var(--serif)", whiteSpace: "pre-line" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--ink)", color: "var(--paper)" },
  ".cm-button, .cm-textfield": { background: "var(--card)", color: "var(--ink)", fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { color: "var(--ink)" },
});

/** Chromium can lose a line end when it edits several lines itself, as it does for a phone's clipboard key. */
const severalLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable) return false;
    if (!data.includes("\n") && to <= view.state.doc.lineAt(from).to) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
    return true;
  },
});

/** The kind is asked for each time, since an edit can change it. */
export function extensionsFor(file: string, kind: () => Kind): Extension {
  const byName = kindOf(file, undefined);
  return [
    look,
    severalLines,
    lineNumbers(),
    lintGutter(),
    highlightSpecialChars(),
    history(),
    search({ top: true }),
    syntaxHighlighting(colours),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
    // Tab is left to move the focus, and Ctrl-Enter to play.
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
    byName === "script" ? script : [],
    byName === "creature"
      ? [
          StreamLanguage.define(toml),
          bracketMatching(),
          closeBrackets(),
          autocompletion({ icons: false, override: [(context) => completeKey(context, kind())] }),
        ]
      : [],
  ];
}
