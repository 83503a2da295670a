import { type CaseKind, type CaseSummary, message, provisionalUntil, whyMissed } from '@tradecraft/contracts';
import { isPlayer, teamLabel, type Game, type GameState, type NameOf } from '@tradecraft/rules';
import { isWordHidden } from '../../access/hidden-text';
import { t } from '../../platform/i18n';
import { QUESTIONS, type CaseRecord } from './docket';

const BLOCKING: readonly CaseKind[] = ['challenge', ...QUESTIONS];

/** Whose names a summary can show. */
export const peopleOf = ({ closed }: CaseRecord, { game, secrets }: GameState): string[] =>
  [closed?.by, secrets.claimedBy, game.seats.find(isPlayer)?.person].filter((id) => typeof id === 'string');

function titleOf(game: Game, nameOf: NameOf): string {
  const { fixture, mode, seats } = game;
  // Every table of a round has the same fixture title.
  if (fixture)
    return t('refusal.moderation.caseTitle.match', {
      red: teamLabel(game, 'red'),
      blue: teamLabel(game, 'blue'),
      match: fixture.title,
    });
  const host = seats.find(isPlayer);
  const name = message(`term.mode.${mode}.name`);
  return host && !host.bot
    ? t('refusal.moderation.caseTitle.hosted', { mode: name, host: nameOf(host.person) })
    : t('refusal.moderation.caseTitle.casual', { mode: name });
}

function countdownOf({ kind, closed }: CaseRecord, { game, secrets }: GameState) {
  const timed = kind === 'challenge' ? game.case : QUESTIONS.includes(kind) ? secrets.question : undefined;
  if (closed || !timed) return {};
  return timed.remaining === undefined ? { deadline: timed.deadline } : { remaining: timed.remaining };
}

/** Opens a game's replay at the clue of that turn, where its review is. */
export const reviewPath = ({ id, clues }: Game, turn: number): string =>
  `/games/${id}/replay?clue=${clues.findIndex((clue) => clue.turn === turn) + 1}`;

export function missedOf({ kind, clue }: CaseRecord, game: Game): CaseSummary['missed'] {
  const given = kind === 'challenge' && game.clues.find(({ turn }) => turn === clue?.turn);
  const why = given && whyMissed(given, game);
  if (!why) return undefined;
  if (game.status !== 'finished') return { why };
  return { why, path: reviewPath(game, given.turn), provisionalUntil: provisionalUntil(game) ?? undefined };
}

/** For a viewer who is staff in this game. */
export function summaryOf(
  record: CaseRecord,
  state: GameState,
  isRecused: boolean,
  nameOf: NameOf,
): CaseSummary {
  const { game, secrets } = state;
  const { id, kind, openedAt, team, clue, rule, closed } = record;
  const person = (who: string | null | undefined) => (who ? { id: who, name: nameOf(who) } : undefined);
  const isClaimable = !closed && (kind === 'challenge' || kind === 'appeal');
  return {
    id,
    kind,
    game: game.id,
    league: game.fixture?.league ?? null,
    title: titleOf(game, nameOf),
    blocking: !closed && BLOCKING.includes(kind),
    openedAt,
    ...countdownOf(record, state),
    team,
    clue: clue && isWordHidden(game, clue.word) ? { ...clue, word: '' } : clue,
    rule,
    claimedBy: isClaimable ? person(secrets.claimedBy) : undefined,
    recused: kind === 'appeal' && !closed && isRecused,
    missed: missedOf(record, game),
    closed: closed && { at: closed.at, by: person(closed.by) ?? null, outcome: closed.outcome },
  };
}
