import { type Message, message } from '../i18n/message';

// The English that older games hold in their creation events. It stays as it is when the catalogue is reworded.
const STORED: [RegExp, (first: string, second: string) => Message][] = [
  [/^Round (\d+)$/, (round) => message('competition.title.round', { round: Number(round) })],
  [
    /^Group (\w+), round (\d+)$/,
    (group, round) => message('competition.title.groupRound', { group, round: Number(round) }),
  ],
  [/^Round of (\d+)$/, (teams) => message('competition.title.roundOf', { teams: Number(teams) })],
  [/^Quarter-final$/, () => message('competition.title.quarterFinal')],
  [/^Semi-final$/, () => message('competition.title.semiFinal')],
  [/^Final$/, () => message('competition.title.final')],
  [/^Third place$/, () => message('competition.title.thirdPlace')],
  [/^Upper round (\d+)$/, (round) => message('competition.title.upperRound', { round: Number(round) })],
  [/^Upper final$/, () => message('competition.title.upperFinal')],
  [/^Lower round (\d+)$/, (round) => message('competition.title.lowerRound', { round: Number(round) })],
  [/^Lower final$/, () => message('competition.title.lowerFinal')],
  [/^Grand final$/, () => message('competition.title.grandFinal')],
  [/^Grand final, replay$/, () => message('competition.title.grandFinalReplay')],
];

/** The message of a title that was stored as text, such as "Spring Cup: Semi-final". Any other text stays as it is. */
export function fixtureTitle(stored: string): Message {
  const [, tournament = '', title = ''] = /^(.*): (.*)$/s.exec(stored) ?? [];
  for (const [pattern, toMessage] of STORED) {
    const [found, first = '', second = ''] = pattern.exec(title) ?? [];
    if (found) return message('competition.title.fixture', { tournament, match: toMessage(first, second) });
  }
  return message('competition.title.own', { name: stored });
}
