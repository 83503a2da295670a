/** Only those whose own matches have changed are told. */
export const MY_MATCHES_TOPIC = 'my-matches';

/** A change to this match alone. Any other that may touch it is told on `matches:ID`. */
export const matchTopic = (tournament: string, match: number) => `match:${tournament}_${match}`;

/** A message in its thread, or a player's word on whether they can make it. */
export const arrangementTopic = (tournament: string, match: number) => `thread:${tournament}_${match}`;
