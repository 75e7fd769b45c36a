/** The text of the open record in CodeMirror, with its findings underlined. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorSelection, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { watchCheck } from "../record/checker";
import { desk } from "../record/desk";
import type { GameRecord } from "../record/record";
import type { Edit, Finding, Place, Report } from "../record/report";
import { part } from "./dom";
import { editorTheme, redSuits } from "./editor-theme";

const EXAMPLE = `Paste or type a game here, or drop a file.

Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: 10H
Bids: Nora orders
Trick 1: JH 9H QH 10H -> Nora`;

// The underlines of an earlier text go after a moment. At once, they would flicker at every letter.
const ERASE_AFTER_MS = 150;

const undoButton = part<HTMLButtonElement>("undo");
const redoButton = part<HTMLButtonElement>("redo");

// In a shadow root CodeMirror needs no <style> element, which the content security policy forbids.
const root = part("editor").attachShadow({ mode: "open" });
let view: EditorView;
const wrapping = new Compartment();
let erasing: number | undefined;

function stateOf(record: GameRecord): EditorState {
  return EditorState.create({
    doc: record.text,
    extensions: [
      EditorState.readOnly.of(Boolean(record.workbook)),
      EditorState.tabSize.of(10),
      wrapping.of(EditorView.lineWrapping),
      redSuits,
      editorTheme,
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      placeholder(EXAMPLE),
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "F8", run: nextDiagnostic }]),
      EditorView.contentAttributes.of({ "aria-label": "The record", tabindex: "0" }),
      // A dropped file is opened by the page. CodeMirror would take it for UTF-8, and put it in this text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) desk.change({ text: state.doc.toString() });
      }),
    ],
  });
}

/** Makes edits as one step of undo. */
export function applyEdits(changes: Edit[]): void {
  const last = changes.at(-1);
  if (!last) return;
  const transaction = view.state.update({ changes, annotations: isolateHistory.of("full") });
  view.dispatch(transaction);
  reveal(transaction.changes.mapPos(last.to, 1));
}

/** CodeMirror's own scrolling would move the whole page, from under the finger that tapped. */
function reveal(position: number): void {
  view.requestMeasure({
    read: (shown) => shown.lineBlockAt(Math.min(position, shown.state.doc.length)).top,
    write: (top, { scrollDOM }) => scrollDOM.scrollTo({ top: top - scrollDOM.clientHeight * 0.6 }),
  });
}

/** Puts another text in the place of this one. What the two start with stays, and with it its underlines. */
export function replaceText(text: string): void {
  const old = desk.record.text;
  let from = 0;
  while (from < old.length && old[from] === text[from]) from += 1;
  if (text !== old) applyEdits([{ from, to: old.length, insert: text.slice(from) }]);
}

export function undoEdit(): void {
  undo(view);
}

export function select({ from, to }: Place): void {
  const selection = EditorSelection.range(from, to);
  view.dispatch({ selection, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
  part("editor").scrollIntoView({ block: "nearest" });
}

function underlines({ place, severity, message, related }: Finding): Diagnostic[] {
  const proofs = related.flatMap((each): Diagnostic[] =>
    each.place ? [{ ...each.place, severity: "info", message: each.message }] : [],
  );
  return place ? [{ ...place, severity, message }, ...proofs] : proofs;
}

/** In a view of its own: a used one would keep its scrolling, and the browser's caret. */
function showRecord(record: GameRecord): void {
  view?.destroy();
  view = new EditorView({ state: stateOf(record), root, parent: root });
}

function showReport({ findings, format }: Report): void {
  window.clearTimeout(erasing);
  erasing = undefined;
  // A sheet is easier to read with each row on one line.
  const effects = wrapping.reconfigure(format === "sheet" ? [] : EditorView.lineWrapping);
  view.dispatch(setDiagnostics(view.state, findings.flatMap(underlines)), { effects });
}

export function mountEditor(): void {
  undoButton.onclick = undoEdit;
  redoButton.onclick = () => redo(view);
  desk.watch((record, isOther) => {
    if (isOther) showRecord(record);
    undoButton.disabled = !undoDepth(view.state);
    redoButton.disabled = !redoDepth(view.state);
  });
  watchCheck((check) => {
    if (check.kind === "done") showReport(check.report);
    else erasing ??= window.setTimeout(() => view.dispatch(setDiagnostics(view.state, [])), ERASE_AFTER_MS);
  });
}
