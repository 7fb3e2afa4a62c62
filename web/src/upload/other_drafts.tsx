import type { JSX } from "preact";
import { dateText, t } from "../shared/language";
import type { Draft, Drafts } from "./drafts";

interface Props {
  drafts: Drafts;
  onOpen: (draft: Draft) => void;
}

export function OtherDrafts({ drafts, onOpen }: Props): JSX.Element {
  const discard = (draft: Draft): void => {
    if (confirm(t("Discard those edits?", "放弃那份修改？"))) drafts.discard(draft);
  };
  return (
    <>
      {drafts.others.map((draft, at) => (
        <p key={at} class="notice row">
          {t(
            `You have other edits that are not uploaded, from ${dateText(draft.saved)}.`,
            `你还有另一份尚未上传的修改，保存于 ${dateText(draft.saved)}。`,
          )}
          <button class="link" onClick={() => onOpen(draft)}>
            {t("Open them", "打开")}
          </button>
          <button class="link" onClick={() => discard(draft)}>
            {t("Discard them", "放弃")}
          </button>
        </p>
      ))}
    </>
  );
}
