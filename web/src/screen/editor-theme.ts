/** The page's styles do not reach into the editor's shadow root, but its colours do. */

import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

// CodeMirror's own underlines are data: pictures, which the content security policy forbids.
function underline(style: string, colour: string, tint: number) {
  const tone = `var(--${colour})`;
  return {
    backgroundImage: "none",
    backgroundColor: `color-mix(in srgb, ${tone} ${tint}%, transparent)`,
    textDecoration: `underline ${style} ${tone} 1.5px`,
    textDecorationSkipInk: "none",
    textUnderlineOffset: ".25em",
  };
}

export const editorTheme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.65" },
  ".cm-content": { padding: ".6rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 .6rem" },
  ".cm-gutters": { color: "var(--quiet)", background: "var(--panel)", borderColor: "var(--edge)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "2.2em",
    padding: "0 .45em",
    fontSize: ".8em",
    lineHeight: "2.06",
  },
  ".cm-red": { color: "var(--red)" },
  ".cm-placeholder": { color: "var(--quiet)" },
  ".cm-tooltip": { maxWidth: "min(28rem, 90vw)", background: "var(--paper)", borderColor: "var(--edge)" },
  ".cm-lintRange-error": underline("wavy", "error", 14),
  ".cm-lintRange-warning": underline("wavy", "warning", 14),
  ".cm-lintRange-info": underline("dotted", "review", 10),
});

const redSymbols = new MatchDecorator({
  regexp: /[♥♦]\uFE0F?/g,
  decoration: Decoration.mark({ class: "cm-red" }),
});

export const redSuits = ViewPlugin.define(
  (view) => ({
    marks: redSymbols.createDeco(view),
    update(change: ViewUpdate) {
      this.marks = redSymbols.updateDeco(change, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
