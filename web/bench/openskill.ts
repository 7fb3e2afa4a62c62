// The baseline of bench/ratings.cpp. Rates the games on standard input one after another, and
// prints every player's mean after each few.
import { readFileSync } from "node:fs";
import { rate, rating } from "openskill";

interface Input {
  players: number;
  every: number;
  games: { bot: number; score: number }[][];
}

const { players, every, games } = JSON.parse(readFileSync(0, "utf8")) as Input;
const ratings = Array.from({ length: players }, () => rating());
const means: number[][] = [];
games.forEach((game, index) => {
  const teams = game.map(({ bot }) => [ratings[bot]]);
  const rank = game.map(({ score }) => 1 + game.filter((other) => other.score > score).length);
  rate(teams, { rank }).forEach(([updated], seat) => (ratings[game[seat].bot] = updated));
  if ((index + 1) % every === 0) means.push(ratings.map(({ mu }) => mu));
});
console.log(JSON.stringify(means));
