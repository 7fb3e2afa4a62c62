// All the groups of a stage, as large as the screen allows. Too many take turns.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../shared/language";
import { Name, castOf } from "./cast";
import { isUpright, useRoom } from "./measure";
import type { Room } from "./measure";
import { outcomeOf } from "./model";
import type { Show, Stage } from "./model";
import { toneOf } from "./road";
import { groupName } from "./words";

const PAGE_MILLISECONDS = 7000;
// In em, as the style sheet has them.
const [NAME_WIDTH, ROW_HEIGHT, CARD_EXTRA] = [9.6, 1.3, 2.1];
const [SMALLEST, LARGEST] = [0.8, 2];

interface Layout {
  perPage: number;
  columns: number;
  /** Of names, within a card. */
  inner: number;
  size: number;
}

function layoutOf(count: number, names: number, { width, height, em }: Room): Layout {
  for (let pages = 1; ; pages++) {
    const perPage = Math.ceil(count / pages);
    let best = { perPage, columns: 1, inner: 1, size: 0 };
    for (let columns = 1; columns <= perPage; columns++) {
      for (let inner = 1; inner <= Math.min(4, Math.ceil(names / 4)); inner++) {
        const tall =
          Math.ceil(perPage / columns) * (Math.ceil(names / inner) * ROW_HEIGHT + CARD_EXTRA);
        const size = Math.min(
          LARGEST,
          width / em / (columns * inner * NAME_WIDTH),
          height / em / tall,
        );
        if (size > best.size) best = { perPage, columns, inner, size };
      }
    }
    if (best.size >= SMALLEST || perPage === 1) return best;
  }
}

interface CardProps {
  show: Show;
  stage: Stage;
  index: number;
  isCurrent: boolean;
}

function Card({ show, stage, index, isCurrent }: CardProps): JSX.Element {
  const group = stage.groups[index];
  const cast = useMemo(() => castOf(show, group), [show]);
  return (
    <section class="group-card" aria-current={isCurrent || undefined}>
      {stage.groups.length > 1 && <h2>{groupName(stage, index)}</h2>}
      <ul>
        {group.standings.map((standing) => (
          <li
            key={standing.player}
            data-tone={
              group.over ? (toneOf(stage, outcomeOf(stage, standing)) ?? "out") : undefined
            }
            data-you={standing.player === show.you || undefined}
          >
            <Name of={cast(standing.player)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** With a `current` group, it stays on the page that has it. */
export function Groups({ show, current }: { show: Show; current?: number }): JSX.Element {
  const stage = show.stages[show.scene.stage];
  const { groups } = stage;
  const [ref, room] = useRoom();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((count) => count + 1), PAGE_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  const names = Math.max(...groups.map(({ standings }) => standings.length));
  const layout = room && !isUpright() ? layoutOf(groups.length, names, room) : undefined;
  const { perPage = groups.length, columns, inner, size } = layout ?? {};
  const pages = Math.ceil(groups.length / perPage);
  const page = current === undefined ? turn % pages : Math.floor(current / perPage);
  const isOwn = (index: number): number =>
    Number(groups[index].standings.some(({ player }) => player === show.you));
  const shown = [...groups.keys()].slice(page * perPage, (page + 1) * perPage);
  if (!layout) shown.sort((one, other) => isOwn(other) - isOwn(one));
  return (
    <>
      <div class="groups" ref={ref}>
        <div
          key={page}
          style={layout && { fontSize: `${size}em`, "--columns": columns, "--inner": inner }}
        >
          {room &&
            shown.map((index) => (
              <Card key={index} {...{ show, stage, index }} isCurrent={index === current} />
            ))}
        </div>
      </div>
      <p class="pages">
        {pages > 1 && t(`Page ${page + 1} of ${pages}`, `第 ${page + 1}/${pages} 页`)}
      </p>
    </>
  );
}
