import {
  type Appeal,
  CLUE_RULE_TEXTS,
  type ClueCount,
  type GameView,
  type Identity,
  MODE_INFO,
  type Place,
  type Result,
  type Role,
  type Ruling,
} from '@tradecraft/contracts';
import { isolated, listOf, nameOf, plural } from '../../ui';

type Teams = Pick<GameView, 'teams'>;

export const ROLE_NAMES: Record<Role, string> = {
  spymaster: 'Spymaster',
  operative: 'Operative',
  player: 'Player',
  moderator: 'Moderator',
};

/** "Red spymaster", "Side A player", "moderator". */
export const placeName = (game: Teams, { team, role }: Place) =>
  team ? `${nameOf(game, team)} ${role}` : role;

export const countText = (count: ClueCount) => (count === 'unlimited' ? '∞' : String(count));

export const clueWord = ({ word }: { word: string }) => word || '(hidden)';

/** "a bystander", "an agent of Red". */
export function identityText(game: Teams, identity: Identity): string {
  if (identity === 'red' || identity === 'blue') return `an agent of ${nameOf(game, identity)}`;
  return { agent: 'an agent', bystander: 'a bystander', assassin: 'the assassin' }[identity];
}

export const teamsText = ({ teams }: Teams) => teams.map(({ name }) => isolated(name)).join(' v ');

/** "Ada and Ben v Cy and Di", or the players alone when they are all on one side. */
export function lineUpText(game: Pick<GameView, 'mode' | 'teams' | 'seats'>): string {
  const players = game.seats.filter(({ role }) => role !== 'moderator');
  const sides = game.teams.map(({ id }) =>
    listOf(players.filter(({ team }) => team === id).map(({ name }) => name)),
  );
  if (MODE_INFO[game.mode].competitive && sides.every(Boolean)) return sides.join(' v ');
  return listOf(players.map(({ name }) => name));
}

export function resultHeadline(game: Teams, { winner, reason }: Result): string {
  if (winner === 'players') return 'Mission accomplished';
  if (winner) return `${nameOf(game, winner)} wins`;
  if (reason === 'void') return 'Game voided';
  if (reason === 'abandoned') return 'Game abandoned';
  return reason === 'forfeit' || reason === 'time-cap' ? 'No winner' : 'Mission failed';
}

const REASONS: Record<Result['reason'], string> = {
  'all-agents': 'Every agent was found',
  assassin: 'The assassin was guessed',
  resigned: 'By resignation',
  abandoned: 'Time ran out too often',
  'opponent-finished': 'The opponent found its last agent',
  'sudden-death': 'A miss in sudden death',
  forfeit: 'By forfeit',
  'time-cap': 'The time cap was reached',
  awarded: 'Awarded by a moderator',
  amended: 'The result was amended',
  void: 'The game does not count',
};

export const resultReason = ({ reason, score }: Result) =>
  REASONS[reason] + (score === undefined ? '' : ` · score ${score}`);

const HOW_RULED: Record<Ruling['how'], string> = {
  moderator: 'by the moderator',
  conceded: 'conceded by its giver',
  called: 'called by the players',
  'stood-by': 'its giver stood by it',
  deadline: 'nobody ruled in time',
};

const PENALTIES: Record<NonNullable<Ruling['penalty']>, string> = {
  cover: 'The other team may cover an agent.',
  'end-turn': 'The turn ends.',
  warning: 'A warning is given.',
  'lose-turn': 'It costs one turn.',
  void: 'The game is void.',
  award: 'The game goes to the other team.',
};

export function rulingText({ verdict, rule, how, penalty }: Ruling): string {
  const outcome = verdict === 'valid' ? 'The clue stands' : 'Ruled invalid';
  return `${outcome} (${CLUE_RULE_TEXTS[rule].title.toLowerCase()}): ${HOW_RULED[how]}. ${penalty ? PENALTIES[penalty] : ''}`.trim();
}

export const APPEAL_OUTCOMES: Record<NonNullable<Appeal['outcome']>, string> = {
  uphold: 'The result was upheld.',
  amend: 'The result was amended.',
  void: 'The game was voided.',
};

export const guessesLeftText = (left: number | null) =>
  left === null ? 'no limit on guesses' : `${plural(left, 'guess', 'guesses')} left`;
