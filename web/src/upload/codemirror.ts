// A bundle of its own, which only the Upload page loads.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState, Prec } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { lineMarks, marking, placeOf } from "./line_marks";
import type { Mark } from "./line_marks";

export interface EditorOptions {
  text: string;
  label: string;
  /** Of the file. Java and JavaScript look enough like C++. */
  ending?: string;
  /** Without it, the text cannot be changed. */
  onChange?: (text: string) => void;
  onRun?: () => void;
  /** An older text, to show the differences from. */
  original?: string;
}

export interface CodeEditor {
  /** Says if it was another text. That is no edit: it ends the undo history, and drops the marks. */
  setText: (text: string) => boolean;
  /** Lines, here and below, are those of `source`, wherever edits have moved them. */
  mark: (source: string, marks: Mark[]) => void;
  /** Scrolls the editor, but not the page. */
  reveal: (line: number) => void;
  goTo: (line: number) => void;
  destroy: () => void;
}

// By the page's variables, so that both follow the theme.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.processingInstruction], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)" },
]);
const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "13px" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters, .cm-panels, .cm-tooltip": {
    background: "var(--page)",
    color: "var(--muted)",
    borderColor: "var(--line)",
  },
  ".cm-tooltip": { color: "var(--text)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8882" },
  ".cm-selectionBackground": { background: "#4a90e255 !important" },
  ".cm-lintRange-error": { backgroundColor: "#e0303030" },
  ".cm-lintRange-warning": { backgroundColor: "#f0b02026" },
  "[data-note]::after": {
    content: "attr(data-note)",
    display: "block",
    width: "min(44rem, 68vw)",
    padding: "0 0.5rem 0.2rem",
    borderLeft: "3px solid",
    fontFamily: "system-ui, sans-serif",
    whiteSpace: "pre-line",
  },
  ".cm-note-bug::after": { color: "var(--bad)" },
  ".cm-note-advice::after": { color: "var(--warn)" },
  ".cm-tooltip-lint": { maxWidth: "min(32rem, 80vw)" },
  ".cm-collapsedLines::before, .cm-collapsedLines::after": { display: "none" },
  ".cm-collapsedLines": { background: "var(--page) !important", color: "var(--muted) !important" },
});

const CHINESE_PHRASES = {
  "$ unchanged lines": "$ 行未改动",
  Find: "查找",
  Replace: "替换为",
  next: "下一个",
  previous: "上一个",
  all: "全部",
  "match case": "区分大小写",
  regexp: "正则表达式",
  "by word": "全词匹配",
  replace: "替换",
  "replace all": "全部替换",
  close: "关闭",
};

function extensionsFor({ label, ending, onChange, onRun, original }: EditorOptions): Extension[] {
  const run = (): boolean => {
    onRun?.();
    return true;
  };
  return [
    basicSetup,
    ending === ".py" ? python() : ending === ".url" ? [] : cpp(),
    theme,
    syntaxHighlighting(colours),
    indentUnit.of("    "),
    lintGutter(),
    lineMarks,
    EditorState.phrases.of(document.documentElement.lang === "en" ? {} : CHINESE_PHRASES),
    Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
    keymap.of([indentWithTab]),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorState.readOnly.of(!onChange),
    EditorView.updateListener.of(
      (update) => update.docChanged && onChange?.(update.state.doc.toString()),
    ),
    original === undefined
      ? []
      : unifiedMergeView({ original, mergeControls: false, collapseUnchanged: {} }),
  ];
}

export function createEditor(host: HTMLElement, options: EditorOptions): CodeEditor {
  // In a shadow root CodeMirror needs no <style> element, which the content policy forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const stateOf = (doc: string): EditorState =>
    EditorState.create({ doc, extensions: extensionsFor(options) });
  const view = new EditorView({ root, parent: root, state: stateOf(options.text) });
  return {
    setText(text) {
      const isNew = !view.state.toText(text).eq(view.state.doc);
      if (isNew) view.setState(stateOf(text));
      return isNew;
    },
    mark: (source, marks) => view.dispatch({ effects: marking(view.state, source, marks) }),
    reveal(line) {
      view.requestMeasure({
        read: () => view.lineBlockAt(placeOf(view.state, line)).top - view.dom.clientHeight / 3,
        write: (top) => view.scrollDOM.scrollTo({ top }),
      });
    },
    goTo(line) {
      const anchor = placeOf(view.state, line);
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
