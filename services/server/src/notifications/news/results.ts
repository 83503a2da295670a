import {
  hasWithdrawn,
  isSide,
  type Match,
  mixesPeople,
  needsOrganiser,
  standingsOf,
  statusOf,
  type Tournament,
  winnersAmong,
} from '@tradecraft/competition';
import { type Message, message } from '@tradecraft/contracts';
import { noteOf } from '../../platform/notifier';
import { extend, historyOf, UNWRITTEN } from '../../tournaments/history/history';
import type { StoryStep } from '../../tournaments/history/story';
import { sentenceOf } from '../../tournaments/views/story.view';
import { SUBJECTS } from './subjects';
import type { Reporter, TournamentChange } from './tournament-change';

type Kinds = StoryStep['kind'][];

const CORRECTIONS: Kinds = ['new-result', 'reopened', 'game-changed', 'wiped'];
/** An appeal is told from its game, where it is known who filed and who decided. */
const TOLD_ELSEWHERE: Kinds = ['appealed', 'appeal-rejected'];

export const inARow = (sentences: Message[]): Message =>
  sentences.reduceRight((rest, first) => message('notice.several', { first, rest }));

interface NewResult {
  type: 'match-result' | 'result-corrected';
  match: Match;
  text: Message;
  /** An organiser's reason. */
  note?: string;
}

/** Each in the words of its match's story, which say why. */
export function newResults({ before, events, at, actor, matches, names }: TournamentChange): NewResult[] {
  const { history } = extend({ ...UNWRITTEN, tournament: before }, [
    { events, at, byPerson: actor !== null },
  ]);
  return matches.flatMap(({ match }): NewResult[] => {
    const steps = historyOf(history, match.number).story.filter(({ kind }) => !TOLD_ELSEWHERE.includes(kind));
    const isCorrection = steps.some(({ kind }) => CORRECTIONS.includes(kind));
    if (!isSide(match.home) || !isSide(match.away)) return [];
    if (!isCorrection && !steps.some(({ kind }) => kind === 'result')) return [];
    const story = inARow(steps.map((step) => sentenceOf(names, step)));
    const text = message('notice.result', { match: names.label(match), story });
    const note = steps.find((step) => step.note)?.note;
    return [{ type: isCorrection ? 'result-corrected' : 'match-result', match, text, note }];
  });
}

export const reportResults: Reporter = (change, news) => {
  const { after, names } = change;
  for (const { type, match, text, note } of newResults(change)) {
    // A team that leaves forfeits all its matches at once, and needn't hear of each.
    const isLeaver = (side: string) => type === 'match-result' && hasWithdrawn(after, side);
    news.tell({
      type,
      part: match.number,
      to: names.players(match, ...[match.home, match.away].filter(isSide).filter((side) => !isLeaver(side))),
      text: note ? inARow([text, noteOf(note)]) : text,
      path: names.pathOf(match),
    });
  }
};

function championOf(tournament: Tournament): string | undefined {
  // A mixer can have several, and its night tells of them.
  if (statusOf(tournament) !== 'finished' || mixesPeople(tournament.plan)) return undefined;
  const [table, ...others] = standingsOf(tournament, tournament.stages.length);
  return others.length === 0 ? table?.[0]?.entrant : undefined;
}

export function newChampion({ before, after }: TournamentChange): string | undefined {
  const champion = championOf(after);
  return champion && champion !== championOf(before) ? champion : undefined;
}

const mixerWinnersOf = (tournament: Tournament): string[] =>
  statusOf(tournament) === 'finished' && mixesPeople(tournament.plan)
    ? winnersAmong(standingsOf(tournament, 1).flat()).map(({ entrant }) => entrant)
    : [];

/** The people who have won a mixer, if they are others than before. */
export function newMixerWinners({ before, after }: TournamentChange): string[] {
  const winners = mixerWinnersOf(after);
  return winners.join() === mixerWinnersOf(before).join() ? [] : winners;
}

export const reportChampion: Reporter = (change, news) => {
  const { after, names } = change;
  const champion = newChampion(change);
  if (!champion) return;
  news.tell({
    type: 'champion',
    to: names.members(...after.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? [] : id))),
    text: message('notice.champion', { team: names.side(champion), tournament: names.name }),
    path: names.path,
  });
};

export const reportStalls: Reporter = ({ before, after, matches, names, organisers }, news) => {
  for (const { was, match } of matches) {
    const [waited, waits] = [!!was && needsOrganiser(before, was), needsOrganiser(after, match)];
    const subject = SUBJECTS.stall(names.id, match.number);
    if (waited && !waits) news.settle(subject);
    if (waited || !waits) continue;
    const text = message('notice.stalled', { match: names.label(match) });
    const path = names.pathOf(match);
    news.tell({ type: 'match-stalled', part: match.number, to: organisers, text, path, subject });
  }
};
