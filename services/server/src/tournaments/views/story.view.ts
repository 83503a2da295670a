import { type Message, message } from '@tradecraft/contracts';
import type { Happening } from '../history/story';
import { resultMessage } from './match.view';
import type { NamedSheet } from './named-sheet';

export function sentenceOf(named: Pick<NamedSheet, 'team'>, step: Happening): Message {
  const nameOf = (team: string) => named.team(team).name;
  switch (step.kind) {
    case 'forfeit':
      return message(`story.forfeit.${step.cause}`, {
        teams: step.absent.map(nameOf),
        count: step.absent.length,
      });
    case 'arranging':
      return message(`story.arranging.${step.act}`, {
        teams: step.teams.map(nameOf),
        count: step.times?.length ?? 0,
      });
    case 'game-changed':
      return step.winner
        ? message(`story.gameGiven.${step.by}`, { game: step.game, team: nameOf(step.winner) })
        : message(`story.gameVoided.${step.by}`, { game: step.game });
    case 'game-void':
    case 'game-abandoned':
    case 'appealed':
    case 'appeal-rejected':
      return message(`story.${step.kind}`, { game: step.game });
    case 'result':
    case 'new-result':
      return message(`story.${step.kind}`, { result: resultMessage(named, step.result) });
    case 'reopened':
      return message(`story.reopened.${step.by}`);
    case 'kept-despite':
      return message('story.kept-despite', { match: step.match });
    default:
      return message(`story.${step.kind}`);
  }
}
