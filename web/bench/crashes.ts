// kill -9, a hundred times. Anything lost ends it with an error.
import { crashRounds } from "../test/support/crashes";
import { goal } from "./figures";

const ROUNDS = 100;
const GRACE_MILLISECONDS = 100;

const { accounts, uploads, games, replays, unanswered, interrupted } = await crashRounds(
  ROUNDS,
  GRACE_MILLISECONDS,
);
goal(
  Math.min(accounts, uploads, games, replays, unanswered, interrupted) >= ROUNDS / 2,
  `${ROUNDS} kills cut ${interrupted} requests short, and lost none of ${accounts} accounts, ` +
    `${uploads} uploads, ${games} games and ${replays} replays that had been acknowledged, ` +
    `nor any of ${unanswered} uploads that were received and never answered`,
);
