export { Adviser } from './adviser';
export { Bot, type Move, type Situation } from './bot';
export type { Duty } from './duty';
export { nextBotTurn, seatView } from './next-turn';
