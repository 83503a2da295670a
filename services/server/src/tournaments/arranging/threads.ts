import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSide } from '@tradecraft/competition';
import { type Arrangement, LEAGUE_LIMITS, message, type NewThreadMessage } from '@tradecraft/contracts';
import { HiddenText } from '../../access/hidden-text';
import { Sanctions } from '../../access/sanctions';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { nameOf, type Notice, Notifier } from '../../platform/notifier';
import { Refusal } from '../../platform/refusal';
import { isPlayedBy, seatsOf } from '../sheets/sheet-match';
import type { Fixture } from '../team-fixtures';

const keyOf = ({ context, match }: Fixture) => ({
  tournament: context.row.id,
  match: match.facts.number,
  teams: seatsOf(match).toSorted().join(' '),
});

/** It leaves the words in the thread, where they can be hidden or erased. The latest notice stands for the earlier. */
function noticeOf({ context, match }: Fixture, author: string, id: string): Notice {
  const { row, roster, league, team } = context;
  const sides = seatsOf(match).filter(isSide);
  const [home = '', away = ''] = sides.map((side) => team(side).name);
  const label = message('notice.match', { home, away, tournament: row.name, title: match.title });
  return {
    type: 'thread-message',
    key: `thread:${id}`,
    to: sides.flatMap((side) => roster.teams.get(side)?.members.map(({ person }) => person) ?? []),
    actor: author,
    text: message('notice.threadMessage', { author: nameOf(author), match: label }),
    path: `/tournaments/${row.id}/matches/${match.facts.number}`,
    league: league.id,
    subject: `thread:${row.id}:${match.facts.number}`,
    fleeting: true,
  };
}

/** What a match's teams and the staff write to each other. */
@Injectable()
export class Threads {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
    private readonly notifier: Notifier,
    private readonly sanctions: Sanctions,
  ) {}

  async of(fixture: Fixture): Promise<Arrangement['thread']> {
    const rows = await this.messagesIn(fixture).selectAll().orderBy('at').orderBy('id').execute();
    if (rows.length === 0) return [];
    const nameFor = await this.queries.execute(new GetNames(rows.map(({ author }) => author)));
    const redact = await this.hidden.redactorFor({ league: fixture.context.league.id });
    return rows.map(({ id, at, author, team, text }) => {
      const { note = '', noteHidden } = redact.note(text);
      return { id, at, author: { id: author, name: nameFor(author) }, team, text: note, noteHidden };
    });
  }

  async write(fixture: Fixture, author: string, { id, text }: NewThreadMessage): Promise<void> {
    await this.sanctions.refuseBanned(fixture.context.league.id, author);
    const most = LEAGUE_LIMITS.threadMessages;
    if ((await this.messagesIn(fixture).select('id').execute()).length >= most)
      throw new Refusal(422, 'thread-full', message('refusal.arranging.threadFull', { most }));
    const own = fixture.context.you.team?.id;
    const team = own && isPlayedBy(fixture.match, own) ? own : null;
    await this.db.transaction().execute(async (trx) => {
      const added = await trx
        .insertInto('thread_messages')
        .values({ ...keyOf(fixture), id, at: Date.now(), author, team, text })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .execute();
      if (added.length > 0) await this.notifier.notify(trx, [noticeOf(fixture, author, id)]);
    });
  }

  private messagesIn(fixture: Fixture) {
    return this.db.selectFrom('thread_messages').where((row) => row.and(keyOf(fixture)));
  }
}
