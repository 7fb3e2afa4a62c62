import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/language";
import { Problem } from "../shared/requests";
import type * as CodeMirror from "./codemirror";
import type { Mark } from "./line_marks";

const BUNDLE: string = "/assets/editor.js";

interface Props extends CodeMirror.EditorOptions {
  /** The version whose lines the marks name, which `text` may be an edit of. */
  source?: string;
  marks?: Mark[];
  handle?: RefObject<CodeMirror.CodeEditor>;
}

export function Editor(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<CodeMirror.CodeEditor>();
  const [error, setError] = useState<string>();

  useEffect(() => {
    let created: CodeMirror.CodeEditor | undefined;
    const create = (library: typeof CodeMirror): void => {
      if (!host.current) return;
      created = library.createEditor(host.current, {
        ...latest.current,
        onChange: props.onChange && ((text) => latest.current.onChange?.(text)),
        onRun: () => latest.current.onRun?.(),
      });
      if (props.handle) props.handle.current = created;
      setEditor(created);
    };
    (import(BUNDLE) as Promise<typeof CodeMirror>).then(create, () =>
      setError(
        t("The editor could not be loaded. Reload the page.", "编辑器加载失败，请刷新页面。"),
      ),
    );
    return () => created?.destroy();
  }, [[".py", ".url"].indexOf(props.ending ?? ""), !props.onChange]);
  const { text, source, marks = [] } = props;
  useLayoutEffect(() => {
    if (editor?.setText(text)) editor.mark(source ?? text, marks);
  }, [editor, text]);
  useLayoutEffect(
    () => editor?.mark(source ?? text, marks),
    [editor, source, JSON.stringify(marks)],
  );
  // Not while the reader is at work on another line.
  const firstBug = marks.find(({ severity }) => severity === "bug")?.line;
  useLayoutEffect(() => {
    if (firstBug && text === source) editor?.reveal(firstBug);
  }, [editor, source, firstBug]);
  return error ? <Problem of={{ error }} /> : <div class="editor" ref={host} />;
}
