import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { ReviewSheet } from '@tradecraft/contracts';
import { EventLog } from '@tradecraft/event-store';
import { findingView, moderates, type GameEvent } from '@tradecraft/rules';
import { actorIn } from '../../access/disclosure';
import { isClueHidden } from '../../access/hidden-text';
import { GAME, GetGame, GetNotes, WhyResultIsFixed } from '../../games/games.messages';
import { refusedByRules } from '../../games/refusals';
import { GetNames } from '../../people/people.messages';
import { render } from '../../platform/i18n';
import type { Viewer } from '../../platform/viewer';
import { BookLookUp } from '../book/look-up';
import { RuleGuidance } from '../book/rule-guidance';
import { peopleOf, summaryOf } from './case-summary';
import { Docket } from './docket';

/** All that a moderator needs beside the replay, to review one of its clues. */
@Injectable()
export class ReviewSheets {
  constructor(
    private readonly log: EventLog,
    private readonly queries: QueryBus,
    private readonly lookUp: BookLookUp,
    private readonly guidance: RuleGuidance,
  ) {}

  async open(id: string, turn: number, viewer: Viewer): Promise<ReviewSheet> {
    const docket = new Docket(await this.log.readStream<GameEvent>(`${GAME}:${id}`));
    const { state } = docket;
    const { game } = state;
    // The same for a game that doesn't exist, so that a private league's games can't be found this way.
    if (game.version === 0 || !moderates(game, actorIn(game, viewer)))
      throw refusedByRules({ code: 'not-moderator' });
    if (game.status !== 'finished') throw refusedByRules({ code: 'not-finished' });
    const { clue, version, findings = [] } = docket.about(turn);
    if (!clue) throw refusedByRules({ code: 'no-clue' });

    const challenge = docket.challengeTo(turn);
    const [atClue, notes, nameOf, whyFixed, guidance] = await Promise.all([
      this.queries.execute(new GetGame(id, viewer, version)),
      this.queries.execute(new GetNotes(id)),
      this.queries.execute(new GetNames(challenge ? peopleOf(challenge, state) : [])),
      this.queries.execute(new WhyResultIsFixed(state, viewer, turn)),
      this.guidance.of(game.fixture?.league ?? null),
    ]);
    const isHidden = isClueHidden(game, turn);
    return {
      challenge: challenge && {
        ...summaryOf(challenge, state, false, nameOf),
        note: notes.get(challenge.note ?? ''),
        decisionNote: notes.get(challenge.closed?.note ?? ''),
      },
      findings: isHidden ? [] : findings.map(findingView),
      book: await this.lookUp.onBoard(atClue, isHidden ? '' : clue.word),
      guidance,
      resultIsFixed: whyFixed && render(whyFixed),
    };
  }
}
