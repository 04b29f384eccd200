import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type StateEffect, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Diagnostic } from "../../engine/reply";
import type { Kind } from "../inspection";
import { extensionsFor } from "./extensions";

/** A place to put the cursor. Each new object is a new request. */
export interface Spot {
  line: number;
  column?: number;
  length?: number;
}

interface Props {
  file: string;
  kind: Kind;
  text: string;
  /** Unknown while the text is newer than the last check. */
  diagnostics: Diagnostic[] | undefined;
  spot: Spot | undefined;
  onEdit: (text: string) => void;
}

/** The engine counts code points from 1, and the editor UTF-16 units from 0. */
function rangeOf(doc: Text, { line, column = 1, length = 0 }: Spot) {
  const after = (start: number, points: number) =>
    start + [...doc.sliceString(start, start + 2 * points)].slice(0, points).join("").length;
  const from = after(doc.line(Math.min(line, doc.lines)).from, column - 1);
  return { from, to: after(from, length) };
}

/** The one stretch that differs, so that the cursor and the history make sense after it. */
function difference(old: string, text: string) {
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (start < shorter && old[start] === text[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** One view for all the files, each of which keeps its cursor, its scroll and its history. */
export function Editor(props: Props) {
  const { file, text, diagnostics, spot } = props;
  const [holder, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(), useRef(props)];
  const shelved = useRef(new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>());
  latest.current = props;

  useLayoutEffect(() => {
    // Within a shadow root CodeMirror needs no <style> element, which the page's policy forbids.
    const root = holder.current?.attachShadow({ mode: "open" });
    view.current = new EditorView({ parent: root, root });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const { current: editor } = view;
    if (!editor) return;
    const report = EditorView.updateListener.of(({ docChanged, state: { doc }, transactions }) => {
      const { text, onEdit } = latest.current;
      if (docChanged && !transactions.some((it) => it.isUserEvent("outside")))
        onEdit(doc.sliceString(0, doc.length, text.includes("\r\n") ? "\r\n" : "\n"));
    });
    const extensions = [extensionsFor(file, () => latest.current.kind), report];
    const { state = EditorState.create({ doc: text, extensions }), scroll } = shelved.current.get(file) ?? {};
    editor.setState(state);
    editor.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
    return () => shelved.current.set(file, { state: editor.state, scroll: editor.scrollSnapshot() });
  }, [file]);

  useLayoutEffect(() => {
    const [old, wanted] = [view.current?.state.doc.toString() ?? "", text.replaceAll(/\r\n?/g, "\n")];
    if (old !== wanted) view.current?.dispatch({ changes: difference(old, wanted), userEvent: "outside" });
  }, [file, text]);

  useLayoutEffect(() => {
    const { current: editor } = view;
    if (!editor || !diagnostics) return;
    const own = diagnostics.filter((it) => it.file === file);
    const marks = own.map(({ severity, message, help, line = 1, column, length }) => ({
      ...rangeOf(editor.state.doc, { line, column, length }),
      severity: severity === "note" ? ("info" as const) : severity,
      message: help ? `${message}\n${help}` : message,
    }));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [file, diagnostics]);

  useLayoutEffect(() => {
    const { current: editor } = view;
    if (!editor || !spot) return;
    const { from } = rangeOf(editor.state.doc, spot);
    editor.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    editor.focus();
  }, [spot]);

  return <div ref={holder} class="editor" />;
}
