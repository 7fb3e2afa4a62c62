// A bundle of its own, which only the Upload page loads.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState, Prec } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Diagnostic } from "../shared/model";

export interface EditorOptions {
  text: string;
  label: string;
  /** Without it, the text cannot be changed. */
  onChange?: (text: string) => void;
  onRun?: () => void;
  /** An older text, to show the differences from. */
  original?: string;
}

export interface CodeEditor {
  setText: (text: string) => void;
  mark: (diagnostics: Diagnostic[]) => void;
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

function extensionsFor({ label, onChange, onRun, original }: EditorOptions): Extension[] {
  const run = (): boolean => {
    onRun?.();
    return true;
  };
  return [
    basicSetup,
    cpp(),
    theme,
    syntaxHighlighting(colours),
    indentUnit.of("    "),
    lintGutter(),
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
  const view = new EditorView({
    root,
    parent: root,
    doc: options.text,
    extensions: extensionsFor(options),
  });
  const lineAt = (line: number): { from: number; to: number } =>
    view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
    mark(diagnostics) {
      const marks = diagnostics.map(({ line, message }) => {
        const { from, to } = lineAt(line);
        return { from, to, message, severity: "error" as const };
      });
      view.dispatch(setDiagnostics(view.state, marks));
      if (marks.length > 0) view.dispatch({ effects: EditorView.scrollIntoView(marks[0].from) });
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).from }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
