import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Message, message } from '@tradecraft/contracts';
import { deriveId, type Reactor, type Recorded } from '@tradecraft/event-store';
import { type Game, type GameEvent, isPlayer, otherTeam, watchesLate } from '@tradecraft/rules';
import { isClueHidden } from '../../access/hidden-text';
import { GAME, gameIdOf, GetGameState } from '../../games/games.messages';
import { Database } from '../../platform/database';
import { Followers } from '../../platform/followers';
import { noteOf, Notifier } from '../../platform/notifier';
import { Freshness } from '../freshness';
import { gameLabel } from './game-label';
import { News } from './news';
import { inARow } from './results';
import { SUBJECTS } from './subjects';

const TYPES = [
  'team-readied',
  'clue-challenged',
  'clue-ruled',
  'clue-reviewed',
  'appeal-filed',
  'appeal-decided',
] as const;
type Event = Extract<GameEvent, { type: (typeof TYPES)[number] }>;

/** A team's members who had no seat follow a delayed game late, as spectators do. */
function playersOf(game: Game): string[] {
  const { seats, fixture } = game;
  const squads = fixture ? [...fixture.squads.red.members, ...fixture.squads.blue.members] : [];
  const seated = seats.filter((seat) => isPlayer(seat) && !seat.bot).map(({ person }) => person);
  return [...seated, ...squads].filter((id) => !watchesLate(game, { id }));
}

function reportReadiness(game: Game, { team, ready }: Extract<Event, { type: 'team-readied' }>, news: News) {
  if (!game.fixture || (team !== 'red' && team !== 'blue')) return;
  const [own, other] = [game.fixture.squads[team], game.fixture.squads[otherTeam(team)]];
  // At a games night the other side is across the table.
  if (!ready || game.fixture.night) return;
  news.settle(SUBJECTS.lobby(game.id, own.id));
  if (game.status !== 'lobby' || !game.ready.includes(team)) return;
  news.tell({
    type: 'opponent-ready',
    to: other.members,
    text: message('notice.opponentReady', { opponent: own.name }),
    path: `/games/${game.id}`,
    subject: SUBJECTS.lobby(game.id, other.id),
  });
}

/** Tells of readiness, rulings and appeals. No move is among its events, and no text of it has a secret. */
@Injectable()
export class GameNewsReactor implements Reactor<Event> {
  readonly name = 'game-notifications';
  readonly startsAt = 'head';
  readonly categories = [GAME];
  readonly types = TYPES;

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly freshness: Freshness,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
  ) {
    followers.addReactor(this);
  }

  async react(recorded: Recorded<Event>): Promise<void> {
    const { stream, version, event, recordedAt: at } = recorded;
    if (this.freshness.isOld(at)) return;
    const state = await this.queries.execute(new GetGameState(gameIdOf(stream)));
    if (!state || state.game.imported) return;
    const { id, fixture } = state.game;
    // A team that is ready, and then not, and then ready again, is announced once.
    const key = `${id}:${event.type === 'team-readied' ? event.team : version}`;
    const news = new News({ key, actor: event.by, league: fixture?.league, game: id, at });
    this.report(state.game, recorded, news);
    await news.send(this.db, this.notifier);
  }

  private report(game: Game, { event, stream, version }: Recorded<Event>, news: News) {
    const label = gameLabel(game);
    const clueOf = (number: number) => game.clues.find(({ turn }) => turn === number);
    const wordOf = (turn: number) =>
      isClueHidden(game, turn) ? message('game.hiddenWords') : (clueOf(turn)?.word.toUpperCase() ?? '');
    const table = { to: playersOf(game), path: `/games/${game.id}` };
    const path = `/desk?case=${deriveId('case', stream, String(version))}`;
    const tellStaffChannel = (title: Message, kind: string) =>
      news.post({ type: 'case-opened', title, path, data: { kind, game: { id: game.id } } });

    switch (event.type) {
      case 'team-readied':
        return reportReadiness(game, event, news);
      // A held clue is never posted, since an operative may be on the staff and read its channel.
      case 'clue-challenged': {
        const rule = message(`term.clueRule.${event.rule}.title`);
        const wasProtest = clueOf(event.clue)?.ruling?.how === 'protest';
        const text = wasProtest
          ? message('notice.protest', { game: label, rule })
          : message('notice.challenge', { game: label, rule });
        return tellStaffChannel(text, 'challenge');
      }
      case 'clue-ruled': {
        if (event.ruling.how !== 'moderator') return;
        const text = message(`notice.ruled.${event.ruling.verdict}`, {
          game: label,
          clue: wordOf(event.clue),
        });
        return news.tell({ ...table, type: 'ruling', text });
      }
      case 'clue-reviewed': {
        const { clue, review, outcome, note } = event;
        const text = inARow([
          message(`notice.reviewed.${review.verdict}`, { game: label, clue: wordOf(clue) }),
          message(`notice.reviewOutcome.${outcome ?? 'uphold'}`),
          ...(note ? [noteOf(note)] : []),
        ]);
        return news.tell({ ...table, type: 'ruling', text });
      }
      case 'appeal-filed':
        news.tell({ ...table, type: 'appeal-filed', text: message('notice.appealFiled', { game: label }) });
        return tellStaffChannel(message('notice.appealToHear', { game: label }), 'appeal');
      case 'appeal-decided': {
        const outcome = message(`notice.appealDecided.${event.outcome}`, { game: label });
        const text = event.note ? inARow([outcome, noteOf(event.note)]) : outcome;
        return news.tell({ ...table, type: 'appeal-decided', text });
      }
    }
  }
}
