import { SYSTEM, type Actor, type Game } from '@tradecraft/rules';
import { authorityIn } from '../platform/viewer';
import type { Sender } from './games.messages';

const VISITOR: Actor = { id: null };

export function actorIn({ fixture }: Game, sender: Sender | null): Actor {
  if (sender === null) return VISITOR;
  if (sender === 'system') return SYSTEM;
  return {
    id: sender.id,
    authority: 'grants' in sender ? authorityIn(sender, fixture?.league ?? null) : undefined,
  };
}
