import { type Message, message, type NotificationType } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { nameOf, type Notice, timeOf } from '../../platform/notifier';
import type { SheetContext } from '../tournament-access';
import type { SubstituteRow } from './substitutes.tables';

export const subjectOf = ({ id }: SubstituteRow) => `substitute:${id}`;

/** What people are told of one request. */
export function substituteNotices(
  { row, roster, sheet, team, viewer }: SheetContext,
  request: SubstituteRow,
) {
  const words = { team: team(request.team).name, tournament: row.name, match: request.match };
  const teammates = roster.teams.get(request.team)?.members.map(({ person }) => person) ?? [];
  const notice = (type: NotificationType, to: string[], text: Message): Notice => ({
    type,
    // A request can be filled and open again, and each is sent once, with the change that causes it.
    key: `${type}:${randomUUID()}`,
    to,
    actor: viewer?.id,
    text,
    path: `/tournaments/${row.id}/matches/${request.match}`,
    league: row.league,
  });
  return {
    wanted(pool: string[]): Notice {
      const startsAt = sheet.matches[request.match - 1]?.facts.startsAt ?? 0;
      const text =
        startsAt > Date.now()
          ? message('clubNotice.substituteWantedAt', { ...words, time: timeOf(startsAt) })
          : message('clubNotice.substituteWanted', words);
      const play = {
        label: message('clubNotice.action.play'),
        route: 'PUT /tournaments/:id/substitutes/:request/acceptance',
        params: { id: row.id, request: request.id },
      } as const;
      return {
        ...notice('substitute-wanted', pool, text),
        subject: subjectOf(request),
        fleeting: true,
        actions: [play],
      };
    },
    found: (person: string) =>
      notice(
        'substitute-found',
        teammates,
        message('clubNotice.substituteFound', { ...words, person: nameOf(person) }),
      ),
    lost: (person: string) =>
      notice(
        'substitute-lost',
        teammates,
        message('clubNotice.substituteLost', { ...words, person: nameOf(person) }),
      ),
    released: (person: string) =>
      notice('substitute-lost', [person], message('clubNotice.substituteReleased', words)),
  };
}
