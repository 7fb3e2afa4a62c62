// Marks on the lines of a version, in an editor whose text may have changed since.
import { setDiagnostics } from "@codemirror/lint";
import type { Diagnostic } from "@codemirror/lint";
import { presentableDiff } from "@codemirror/merge";
import { ChangeSet, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { Extension, Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { DecorationSet } from "@codemirror/view";

export interface Mark {
  line: number;
  message: string;
  severity: "bug" | "advice";
  /** A plain sentence stands under its line. The compiler's words only show under the pointer. */
  isPlain: boolean;
}

interface Marked {
  source: Text;
  marks: Mark[];
  /** From the source to the editor's text. */
  changes: ChangeSet;
}

const setMarked = StateEffect.define<Marked>();

const marked = StateField.define<Marked | null>({
  create: () => null,
  update(old, { effects, docChanged, changes, newDoc }) {
    for (const effect of effects) if (effect.is(setMarked)) return effect.value;
    if (!old || !docChanged) return old;
    const isAsItWas = newDoc.eq(old.source);
    return {
      ...old,
      changes: isAsItWas ? ChangeSet.empty(newDoc.length) : old.changes.compose(changes),
    };
  },
});

/** Where the code of a line of the source starts and ends, without the spaces around it. */
function codeOf(source: Text, line: number): { from: number; to: number; code: string } {
  const { from, text } = source.line(Math.max(1, Math.min(line, source.lines)));
  const code = text.trim();
  const start = from + text.indexOf(code);
  return { from: start, to: start + code.length, code };
}

/** A mark moves with its line, and goes when the line's code is changed. */
function placed(
  { source, marks, changes }: Marked,
  text: Text,
): (Mark & { from: number; to: number })[] {
  return marks.flatMap((mark) => {
    if (mark.line > source.lines + 1) return []; // a file's end may be given as the line after it
    const { from, to, code } = codeOf(source, mark.line);
    let start = -1;
    changes.iterGaps((before, after, length) => {
      if (before <= from && to <= before + length) start = after + from - before;
    });
    if (start < 0 || text.lineAt(start).text.trim() !== code) return [];
    return [{ ...mark, from: start, to: start + code.length }];
  });
}

/** They are drawn by CSS. An element between the lines can be read back as an edit of the code. */
function notesOf(state: EditorState): DecorationSet {
  const now = state.field(marked);
  const byLine = new Map<number, Mark[]>();
  for (const mark of now ? placed(now, state.doc) : []) {
    const { from } = state.doc.lineAt(mark.from);
    if (mark.isPlain) byLine.set(from, [...(byLine.get(from) ?? []), mark]);
  }
  const notes = [...byLine].map(([from, marks]) =>
    Decoration.line({
      class: `cm-note-${marks[0].severity}`,
      attributes: { "data-note": marks.map(({ message }) => message).join("\n") },
    }).range(from),
  );
  return Decoration.set(notes, true);
}

export const lineMarks: Extension = [
  marked,
  EditorState.transactionExtender.of(({ state, startState }) => {
    const now = state.field(marked);
    if (!now || now === startState.field(marked)) return null;
    const diagnostics = placed(now, state.doc).map((mark): Diagnostic => ({
      ...mark,
      severity: mark.severity === "bug" ? "error" : "warning",
    }));
    return setDiagnostics(state, diagnostics);
  }),
  EditorView.decorations.compute([marked], notesOf),
];

/** `text` is the source whose lines the marks name. */
export function marking(state: EditorState, text: string, marks: Mark[]): StateEffect<unknown> {
  const [source, old] = [state.toText(text), state.field(marked)];
  if (old?.source.eq(source)) return setMarked.of({ ...old, marks });
  const edited = state.doc.toString();
  const differences = presentableDiff(source.toString(), edited, { scanLimit: 5000 }).map(
    ({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: edited.slice(fromB, toB) }),
  );
  return setMarked.of({ source, marks, changes: ChangeSet.of(differences, source.length) });
}

/** Where a line of the source has got to. */
export function placeOf(state: EditorState, line: number): number {
  const now = state.field(marked);
  const { from } = codeOf(now?.source ?? state.doc, line);
  return now ? now.changes.mapPos(from, 1) : from;
}
