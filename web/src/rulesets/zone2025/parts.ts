import { t } from "../../shared/language";
import type { Parts } from "../../viewer/parts";
import { listInput } from "../zone/input_list";
import { SIGNS, drawEdges } from "../zone/sprites";
import { Zone2025Rules } from "./rule_page";

const EXTRA_KEY_TICKS = 10;

export const zone2025: Parts = {
  RulePage: Zone2025Rules,
  ...listInput({
    ticksLeft: (left, film) => {
      const tick = Number(film.start.settings.ticks) - left;
      return t(
        `ticks left, this one included; the input counts from 0, and so calls this tick ${tick}`,
        `剩余秒数（含这一秒）；输入里的时间从 0 数起，所以这是它的第 ${tick} 秒`,
      );
    },
    heldKey: (name, left) =>
      t(
        `a key that ${name} holds for ${left - EXTRA_KEY_TICKS} more ticks; the input shows ${EXTRA_KEY_TICKS} more`,
        `${name} 持有的钥匙，实际还剩 ${left - EXTRA_KEY_TICKS} 秒；输入里的数比它大 ${EXTRA_KEY_TICKS}`,
      ),
  }),
  signs: SIGNS,
  drawGround: drawEdges,
};
