import {
  automaticStep,
  isArranged,
  isPublished,
  type Match,
  matchOf,
  resultOf,
  triedIn,
  windowOf,
} from '@tradecraft/competition';
import { type Message, message } from '@tradecraft/contracts';
import { timeOf } from '../../platform/notifier';
import { SUBJECTS } from './subjects';
import type { Reporter, TournamentChange } from './tournament-change';

export const reportReminders: Reporter = ({ after, events, matches, names }, news) => {
  for (const event of events) {
    if (event.type !== 'teams-reminded') continue;
    const match = matchOf(after, event.match);
    const closesAt = windowOf(after, match)?.closesAt ?? event.at;
    for (const side of event.teams) {
      const about = { ...names.seenBy(match, side), time: timeOf(closesAt) };
      const hasTried = triedIn(match, closesAt).includes(side);
      news.tell({
        part: match.number,
        to: names.members(side),
        path: names.pathOf(match),
        subject: SUBJECTS.window(names.id, match.number),
        expiresAt: closesAt,
        ...(event.by === 'organiser'
          ? { type: 'organiser-reminder', text: message('notice.organiserReminder', about) }
          : {
              type: 'window-closing',
              text: message(`notice.windowClosing.${hasTried ? 'tried' : 'untried'}`, about),
            }),
      });
    }
  }
  for (const { was, match } of matches) {
    const wasReminded = was && Object.keys(was.arranging.reminded).length > 0;
    if (wasReminded && (after.cancelled || isArranged(match) || resultOf(after, match)))
      news.settle(SUBJECTS.window(names.id, match.number));
  }
};

function windowNews(
  { before, after, events, names }: TournamentChange,
  was: Match,
  match: Match,
): Message | undefined {
  const window = windowOf(after, match);
  if (!window || !isPublished(before, was) || resultOf(after, match) || !match.home || !match.away)
    return undefined;
  const about = { match: names.label(match), time: timeOf(window.closesAt) };
  if (window.opensAt !== windowOf(before, was)?.opensAt)
    return message('notice.windowMoved', { ...about, opens: timeOf(window.opensAt) });
  if (events.some((event) => event.type === 'window-extended' && event.match === match.number))
    return message('notice.windowExtended', about);
  return match.clock.waits === 'outage' && was.clock.waits !== 'outage'
    ? message('notice.timeLost', about)
    : undefined;
}

export const reportWindows: Reporter = (change, news) => {
  const { matches, names } = change;
  for (const { was, match } of matches) {
    const text = was && windowNews(change, was, match);
    const to = text && names.members(match.home, match.away);
    if (to)
      news.tell({ type: 'time-moved', part: `window:${match.number}`, to, text, path: names.pathOf(match) });
  }
};

/** A tournament that runs by itself needs its organisers to know when it has stopped. */
export const reportHoldUps: Reporter = ({ before, after, names, organisers }, news) => {
  const known = automaticStep(before)?.disputed ?? [];
  for (const number of automaticStep(after)?.disputed.filter((one) => !known.includes(one)) ?? []) {
    const match = matchOf(after, number);
    const text = message('notice.heldUp', { tournament: names.name, match: names.label(match) });
    news.tell({ type: 'round-held-up', part: number, to: organisers, text, path: names.pathOf(match) });
  }
};
