import { type GameView, missedClues } from '@tradecraft/contracts';
import type { GameEvent } from '../../events';
import { check, type World } from './world';

const DECIDED_BY_PEOPLE = ['moderator', 'conceded', 'called', 'stood-by'];
const STRANGER = { id: 'a moderator who was asleep', authority: 'moderator' } as const;

/** Follows each challenge through the events alone, so that none can vanish. */
export class Challenges {
  /** The turns of the clues that nobody has ruled on, conceded or reviewed. */
  private readonly undecided = new Set<number>();

  follow(events: GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'clue-challenged') this.undecided.add(event.clue);
      const isRuling = event.type === 'clue-ruled' && DECIDED_BY_PEOPLE.includes(event.ruling.how);
      if (isRuling || event.type === 'clue-reviewed') this.undecided.delete(event.clue);
    }
  }

  checkNoneIsLost(world: World, view: GameView): void {
    const missed = missedClues(view).map(({ turn }) => turn);
    const accountedFor = view.case ? [...missed, view.case.clue] : missed;
    check(
      accountedFor.join() === [...this.undecided].join(),
      'a challenge is neither open, ruled on, conceded nor among the missed cases',
    );
    for (const clue of view.status === 'finished' ? missed : []) {
      const review = world.consider(STRANGER, { type: 'review-clue', clue, verdict: 'valid' });
      check('events' in review, 'a missed case cannot be reviewed');
    }
  }
}
