import type { JSX } from "preact";
import { t } from "../shared/language";

export function SeedInput(): JSX.Element {
  return (
    <input
      name="seed"
      type="number"
      min={0}
      max={Number.MAX_SAFE_INTEGER}
      placeholder={t("random", "随机")}
    />
  );
}
