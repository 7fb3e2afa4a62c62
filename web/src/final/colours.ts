// The snakes' colours: each student's own, changed no more than it takes to tell a group apart.
import type { Looks, Player } from "./model";

/** Anything darker is lost on the board. */
const LEAST_LIGHTNESS = 0.62;
const UNCHOSEN = (
  "#ff5a5f #35c4ff #ffd23f #3ddc84 #c08bff #ff9330 #ff7ad9 #f4f1e8 #5b84ff #b8f03a " +
  "#19e6d2 #c99a6b #ffb8b0 #a9c4ff #13a89b #e23df0 #9aa51c #b4ffc9 #8f9bb0 #ff2e93"
).split(" ");

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const colourOf = (channels: number[]): string =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

export const paler = (colour: string, share: number): string =>
  colourOf(channelsOf(colour).map((value) => value + (255 - value) * share));

/** Oklab, in which distance is much as the eye judges it. */
function seen(colour: string): number[] {
  const [red, green, blue] = channelsOf(colour).map((value) => (value / 255) ** 2.2);
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    1.978 * long - 2.4286 * medium + 0.4506 * short,
    0.0259 * long + 0.7828 * medium - 0.8087 * short,
  ];
}

const between = (one: number[], other: number[]): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);

export const difference = (one: string, other: string): number => between(seen(one), seen(other));

export function lightened(colour: string): string {
  while (seen(colour)[0] < LEAST_LIGHTNESS) colour = paler(colour, 0.04);
  return colour;
}

const STEPS = [0, 51, 102, 153, 204, 255];
const SPARES = STEPS.flatMap((red) =>
  STEPS.flatMap((green) => STEPS.map((blue) => colourOf([red, green, blue]))),
)
  .map((colour) => ({ colour, at: seen(colour) }))
  .filter(({ at }) => at[0] >= LEAST_LIGHTNESS);

/** For those who meet in a game. The order in which they are given does not matter. */
export function coloursOf(players: Looks[], group: Player[]): Map<Player, string> {
  const enough = group.length > 8 ? 0.085 : 0.15;
  const hasChosen = (player: Player): number => Number(players[player].colour !== null);
  const taken: number[][] = [];
  const colours = new Map<Player, string>();
  const room = (at: number[]): number =>
    Math.min(enough, ...taken.map((each) => between(at, each)));
  for (const player of [...group].sort((a, b) => hasChosen(b) - hasChosen(a) || a - b)) {
    const chosen = players[player].colour;
    const free = UNCHOSEN.find((colour) => room(seen(colour)) === enough);
    const colour = lightened(chosen ?? free ?? UNCHOSEN[0]);
    const wish = { colour, at: seen(colour) };
    // Room comes first, and of those with enough the nearest to the wish.
    const cost = ({ at }: typeof wish): number => between(at, wish.at) - 1000 * room(at);
    const best =
      room(wish.at) === enough
        ? wish
        : SPARES.reduce((one, other) => (cost(other) < cost(one) ? other : one), wish);
    taken.push(best.at);
    colours.set(player, best.colour);
  }
  return colours;
}

export const OFFERED_COLOURS = UNCHOSEN.slice(0, 12);
