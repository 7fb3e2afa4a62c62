import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/language";
import { useSession } from "../shared/session";

interface Props {
  fileName: string;
  onFiles: (files: File[]) => void;
  onTry: (files: File[]) => void;
}

/** A file may be dropped anywhere on the page, where the browser would otherwise open it. */
export function DropZone({ fileName, onFiles, onTry }: Props): JSX.Element {
  const { languages } = useSession().course;
  const titles = languages
    .filter((each) => each.is_allowed && each.name !== "url")
    .map(({ title }) => title);
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    const stop = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  const choose = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const files = [...(field.files ?? [])];
    field.value = ""; // so that the same file can be chosen again
    if (files.length > 0) onFiles(files);
  };
  const chooseToTry = (): void => {
    const field = Object.assign(document.createElement("input"), { type: "file" });
    field.onchange = () => field.files?.length && onTry([...field.files]);
    field.click();
  };
  return (
    <div class="files">
      <label class={isOver ? "drop over" : "drop"}>
        <input type="file" onChange={choose} />
        <strong>{t(`Drop ${fileName} here`, `把 ${fileName} 拖到这里`)}</strong>
        <span class="muted">{t("or click to choose it", "或点击选择文件")}</span>
        {titles.join() !== "C,C++" && <span class="muted">{titles.join(" · ")}</span>}
      </label>
      <button class="link" onClick={chooseToTry}>
        {t("Try a file without handing it in", "试用一个文件，但不提交")}
      </button>
    </div>
  );
}
