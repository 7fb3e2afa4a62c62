import type { JSX } from "preact";
import { Name, actorOf } from "./cast";
import { OFFERED_COLOURS } from "./colours";
import { CROWN } from "./labels";
import { useFittedText } from "./measure";
import type { Player, Show } from "./model";
import { said, titleOf } from "./words";

const CONFETTI = 48;
const MOST_ON_A_STEP = 4;

function Confetti(): JSX.Element {
  // The golden ratio scatters them evenly.
  const scatter = (piece: number, salt: number): number => (piece * salt * 0.618) % 1;
  return (
    <div class="confetti" aria-hidden>
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${100 * scatter(piece, 1)}%`,
            background: OFFERED_COLOURS[piece % OFFERED_COLOURS.length],
            animationDelay: `${2.4 + 3 * scatter(piece, 7)}s`,
            animationDuration: `${3 + 2 * scatter(piece, 3)}s`,
          }}
        />
      ))}
    </div>
  );
}

function Prizes({ show }: { show: Show }): JSX.Element {
  const prizes = new Map<string, Player[]>();
  for (const { player, prize } of show.awards)
    prizes.set(said(prize), [...(prizes.get(said(prize)) ?? []), player]);
  return (
    <div class="prizes" ref={useFittedText(1.5)}>
      <div>
        {[...prizes].map(([prize, players], index) => (
          <section key={prize} data-tone={["gold", "silver", "bronze"][index] ?? "merit"}>
            <h2>{prize}</h2>
            <p class="names">
              {players.map((player) => (
                <Name key={player} of={actorOf(show, player)} />
              ))}
            </p>
          </section>
        ))}
      </div>
    </div>
  );
}

export function PodiumScene({ show }: { show: Show }): JSX.Element {
  const standings = show.stages.at(-1)?.groups[0]?.standings ?? [];
  // A knockout's third has not played in its last stage.
  const rankOf = (player: Player): number =>
    standings.find((each) => each.player === player)?.rank ?? 3;
  return (
    <div class="podium-scene">
      <Confetti />
      <h1>{titleOf(show)}</h1>
      <ol class="podium">
        {[1, 2, 3].map((rank) => {
          const players = show.podium.filter((player) => rankOf(player) === rank);
          const more = players.length - MOST_ON_A_STEP;
          return (
            players.length > 0 && (
              <li key={rank} data-rank={rank} data-tone={["gold", "silver", "bronze"][rank - 1]}>
                {rank === 1 && (
                  <svg viewBox="0 0 20 18" aria-hidden>
                    <path d={CROWN} />
                  </svg>
                )}
                {players.slice(0, MOST_ON_A_STEP).map((player) => (
                  <Name key={player} of={actorOf(show, player)} />
                ))}
                {more > 0 && <span>+{more}</span>}
                <b class="step">{rank}</b>
              </li>
            )
          );
        })}
      </ol>
      {show.awards.length > 0 && <Prizes show={show} />}
    </div>
  );
}
