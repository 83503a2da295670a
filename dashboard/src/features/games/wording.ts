import {
  type Appeal,
  type ClueCount,
  type GameView,
  type Identity,
  MODE_INFO,
  type Place,
  type Result,
  type Review,
  type Ruling,
  type Timeout,
} from '@tradecraft/contracts';
import { isolated, listOf, render, t } from '../../i18n';
import { packTitle } from '../../i18n/pack-title';
import { nameOf } from '../../ui';

type Teams = Pick<GameView, 'teams'>;

/** "Red spymaster", "Side A player", "moderator". */
export const placeName = (game: Teams, { team, role }: Place) =>
  team ? t('games.place.inTeam', { team: nameOf(game, team), role }) : t('games.place.alone', { role });

export const countText = (count: ClueCount) => (count === 'unlimited' ? '∞' : String(count));

export const clueWord = ({ word }: { word: string }) => word || t('games.hiddenClue');

/** "a bystander", "an agent of Red". */
export function identityText(game: Teams, identity: Identity): string {
  return t('games.identity', { identity, team: nameOf(game, identity) });
}

const versus = ([home = '', away]: string[]) =>
  away === undefined ? isolated(home) : t('term.versus', { home, away });

export const teamsText = ({ teams }: Teams) => versus(teams.map(({ name }) => name));

/** A league game's title, or else what is played. */
export const gameName = ({ fixture, mode }: Pick<GameView, 'fixture' | 'mode'>) =>
  fixture ? render(fixture.titleMessage) : t('games.ofMode', { mode: t(`term.mode.${mode}.name`) });

export const packName = ({ pack }: Pick<GameView, 'pack'>) =>
  pack.nameMessage ? render(pack.nameMessage) : packTitle({ id: pack.ids.join(), name: pack.name });

/** "Ada and Ben v Cy and Di", or the players alone when they are all on one side. */
export function lineUpText(game: Pick<GameView, 'mode' | 'teams' | 'seats'>): string {
  const players = game.seats.filter(({ role }) => role !== 'moderator');
  const sides = game.teams.map(({ id }) =>
    listOf(players.filter(({ team }) => team === id).map(({ name }) => name)),
  );
  if (MODE_INFO[game.mode].competitive && sides.every(Boolean)) return versus(sides);
  return listOf(players.map(({ name }) => name));
}

export function resultHeadline(game: Teams, { winner, reason }: Result): string {
  if (winner === 'players') return t('games.result.accomplished');
  if (winner) return t('games.result.wins', { team: nameOf(game, winner) });
  if (reason === 'void') return t('games.result.void');
  if (reason === 'abandoned') return t('games.result.abandoned');
  return reason === 'forfeit' || reason === 'time-cap'
    ? t('games.result.noWinner')
    : t('games.result.failed');
}

export function resultReason({ reason, score, timedOut }: Result): string {
  const text = timedOut ? t('disputes.timeout.result') : t(`games.reason.${reason}`);
  return score === undefined ? text : t('games.result.scored', { reason: text, score });
}

export const timeoutText = (game: Teams, { team, phase }: Timeout) =>
  t(`disputes.timeout.${phase}`, { team: team ? nameOf(game, team) : '' });

/** It names the clue if it is given one that is not hidden. */
function verdictText(verdict: Ruling['verdict'], clue?: { word: string }): string {
  return clue?.word
    ? t('games.ruling.named', { verdict, clue: clue.word.toUpperCase() })
    : t('games.ruling.unnamed', { verdict });
}

export function rulingText({ verdict, rule, how, penalty }: Ruling, clue?: { word: string }): string {
  if (how === 'protest' || how === 'deadline')
    return t(`tableStaff.missed.${how}`, { rule: t(`term.clueRule.${rule}.title`) });
  const sentences = [
    verdictText(verdict, clue),
    t('games.ruling.rule', { verdict, rule: t(`term.clueRule.${rule}.title`) }),
    t(`games.ruling.how.${how}`),
    penalty && t(`games.ruling.penalty.${penalty}`),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function reviewText({ verdict, rule }: Review, clue: { word: string }): string {
  const found = t(`tableStaff.review.${verdict}`, { clue: clueWord(clue).toUpperCase() });
  return rule
    ? `${found} ${t('games.ruling.rule', { verdict, rule: t(`term.clueRule.${rule}.title`) })}`
    : found;
}

export const appealOutcomeText = (outcome: NonNullable<Appeal['outcome']>) =>
  t(`games.appealOutcome.${outcome}`);
