import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Diagnostic } from "../shared/model";
import { Problem } from "../shared/requests";
import type * as CodeMirror from "./codemirror";

const BUNDLE: string = "/assets/editor.js";

interface Props extends CodeMirror.EditorOptions {
  diagnostics?: Diagnostic[];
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
  }, []);
  useLayoutEffect(() => editor?.setText(props.text), [editor, props.text]);
  useLayoutEffect(() => editor?.mark(props.diagnostics ?? []), [editor, props.diagnostics]);
  return error ? <Problem of={{ error }} /> : <div class="editor" ref={host} />;
}
