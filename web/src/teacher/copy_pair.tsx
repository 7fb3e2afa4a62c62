// Two bots side by side, and the positions where both make the same odd move.
import type { JSX } from "preact";
import { CloseUp } from "../game/close_up";
import type { Shown } from "../game/close_up";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import type { Move } from "../viewer/film";
import { moveName } from "../viewer/words";
import { Author, earlierOf, scoreText } from "./copies";
import type { Pair, Work } from "./copies";

const SHADES = 6;

type Side = "a" | "b";

interface OddMove extends Shown {
  move: Move;
  others: number[];
}

interface Evidence extends Record<Side, { text: string }> {
  parts: Record<Side, [number, number]>[];
  positions: number;
  same: number;
  odd: number;
  odd_moves: OddMove[];
}

const workText = ({ version, received }: Work): string =>
  version
    ? t(`v${version}, of ${dateText(received, true)}`, `v${version}，${dateText(received, true)}`)
    : t("a file from a ZIP", "来自 ZIP 的文件");

function Source({
  pair,
  evidence,
  side,
}: {
  pair: Pair;
  evidence: Evidence;
  side: Side;
}): JSX.Element {
  const first = pair[`first_${side}`];
  const other = side === "a" ? "b" : "a";
  const showOther = (part: number): void => {
    const line = document.getElementById(`${other}-${evidence.parts[part][other][0]}`);
    line?.parentElement?.scrollTo({ top: line.offsetTop - 40, behavior: "smooth" });
  };
  return (
    <section class="card">
      <h2>
        <Author of={pair[side]} />
      </h2>
      <p class="muted">
        {workText(pair[side])}
        {first &&
          first.received < pair[side].received &&
          t(`; alike since ${workText(first)}`, `；从 ${workText(first)} 起就已相似`)}
      </p>
      <pre class="listing" tabIndex={0}>
        {evidence[side].text.split("\n").map((text, at) => {
          const part = evidence.parts.findIndex(
            ({ [side]: [from, to] }) => from <= at + 1 && at + 1 <= to,
          );
          return (
            <div
              key={at}
              id={`${side}-${at + 1}`}
              data-shade={part < 0 ? undefined : part % SHADES}
              onClick={part < 0 ? undefined : () => showOther(part)}
            >
              {text}
            </div>
          );
        })}
      </pre>
    </section>
  );
}

function OddPosition({ of }: { of: OddMove }): JSX.Element {
  const both = t(`Both answer ${moveName(of.move)}`, `两者都选：${moveName(of.move)}`);
  const others = of.others.flatMap((count, move) =>
    count > 0 ? `${moveName(move)} ${count}` : [],
  );
  return (
    <li>
      <CloseUp of={of} move={of.move} label={both} />
      <div>
        <strong>{both}</strong>
        <p class="muted">{t("The others: ", "其他人：") + others.join(t(", ", "，"))}</p>
      </div>
    </li>
  );
}

export function CopyPair({ id }: { id: string }): JSX.Element {
  const loaded = useResource<Pair & { evidence: Evidence }>(
    `/api/copies/${encodeURIComponent(id)}`,
  );
  const back = <Link href="/teacher?tab=copies">{t("All pairs", "全部结果")}</Link>;
  const pair = loaded.value;
  if (!pair)
    return (
      <div class="wide fields">
        {back}
        <Problem of={loaded} />
      </div>
    );
  const { evidence } = pair;
  const earlier = earlierOf(pair);
  return (
    <>
      <section class="card">
        {back}
        <p>
          {t(
            `Source alike: ${scoreText(pair.source)}. Play alike: ${scoreText(pair.play)}. `,
            `源码相似度：${scoreText(pair.source)}。走法相似度：${scoreText(pair.play)}。`,
          )}
          {earlier &&
            t(
              `${earlier.id} uploaded it first, which does not prove who wrote it. `,
              `${earlier.id} 提交在先，但这不能证明是谁写的。`,
            )}
          {evidence.parts.length > 0 &&
            t(
              "Matching parts share a colour; click one to bring up the other.",
              "相同颜色的部分互相对应；点击可以跳到另一边。",
            )}
        </p>
      </section>
      <div class="beside">
        <Source pair={pair} evidence={evidence} side="a" />
        <Source pair={pair} evidence={evidence} side="b" />
      </div>
      <section class="card kept">
        <h2>{t("The same odd moves", "相同的反常走法")}</h2>
        <p class="muted">
          {t(
            `They answered alike in ${evidence.same} of ${evidence.positions} positions. In ${evidence.odd} of those, most of the class did otherwise.`,
            `在 ${evidence.positions} 个局面中，两者有 ${evidence.same} 个走法相同；其中 ${evidence.odd} 个与班上多数人不同。`,
          )}
        </p>
        <ul>
          {evidence.odd_moves.map((each, at) => (
            <OddPosition key={at} of={each} />
          ))}
        </ul>
      </section>
    </>
  );
}
