import { MODE_INFO, type Identity, type Key, type Result } from '@tradecraft/contracts';
import { isPlaying, otherTeam, uncoveredCards, type Game } from '@tradecraft/rules';
import { beforeDuetClue, whileDuetGuessing } from './duet';
import { sharpened, SHARPNESS, USUAL_COUNT, type Guessing } from './players';
import { afterTurn, beforeClue, whileGuessing } from './race';

type Playing = Game & Required<Pick<Game, 'turn'>>;

/** Nothing is certain while a game goes on. */
const DOUBT = 0.01;

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function guessingOf({ clues, turn }: Playing): Guessing & { capped: boolean } {
  const count = clues.at(-1)?.count ?? 0;
  const capped = count !== 0 && count !== 'unlimited';
  return { count: capped ? count : USUAL_COUNT, made: turn.guessesMade, capped };
}

function inRace(game: Playing, key: Identity[]): number {
  const { team, phase } = game.turn;
  const left = (identity: string) => uncoveredCards(game).filter((card) => key[card] === identity).length;
  const race = {
    own: left(team),
    rival: left(otherTeam(team)),
    bystanders: left('bystander'),
    assassins: left('assassin'),
    solo: !MODE_INFO[game.mode].competitive,
  };
  const ofTeamOnTurn = () => {
    if (phase === 'cover') return race.solo ? afterTurn(race) : beforeClue({ ...race, own: race.own - 1 });
    const guessing = guessingOf(game);
    return phase === 'guess' ? whileGuessing(race, guessing, guessing.capped) : beforeClue(race);
  };
  const chance = team === 'red' ? ofTeamOnTurn() : 1 - ofTeamOnTurn();
  return race.solo ? chance : sharpened(Math.min(1, Math.max(0, chance)), SHARPNESS);
}

function inDuet(game: Playing, { a, b }: NonNullable<Key['keys']>): number {
  const { team, phase } = game.turn;
  const [own, other] = team === 'a' ? [a, b] : [b, a];
  const left = (onOwn: boolean, onOther: boolean) =>
    uncoveredCards(game).filter(
      (card) => (own[card] === 'agent') === onOwn && (other[card] === 'agent') === onOther,
    ).length;
  const mission = {
    giver: left(true, false),
    partner: left(false, true),
    shared: left(true, true),
    turns: game.duet?.turnsLeft ?? 0,
  };
  return phase === 'guess' ? whileDuetGuessing(mission, guessingOf(game)) : beforeDuetClue(mission);
}

function ofResult({ mode }: Game, { winner }: Result): number {
  if (winner === null) return MODE_INFO[mode].competitive ? 0.5 : 0;
  return winner === 'blue' ? 0 : 1;
}

/** Red's chance to win, or in co-op and Duet the chance of success. It is given one position, and so knows no later one. */
export function chanceOf(game: Game, { key = [], keys }: Key): number {
  if (game.result) return ofResult(game, game.result);
  if (!isPlaying(game)) return 0.5;
  const chance = keys ? inDuet(game, keys) : inRace(game, key);
  return rounded(Math.min(1 - DOUBT, Math.max(DOUBT, chance)));
}
