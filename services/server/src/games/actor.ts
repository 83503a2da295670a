import { SYSTEM, type Actor, type Game } from '@tradecraft/rules';
import { actorIn as viewerIn } from '../access/disclosure';
import type { Sender } from './games.messages';

export function actorIn(game: Game, sender: Sender | null): Actor {
  if (sender === 'system') return SYSTEM;
  return sender === null || 'grants' in sender ? viewerIn(game, sender) : { id: sender.id };
}
