import { useState } from 'react';
import { useGameMessages } from '../../api';

export interface Presence {
  connected: string[];
  spectators: number;
}

/** Null until the server has said who is there. */
export function usePresence(id: string): Presence | null {
  const [presence, setPresence] = useState<Presence | null>(null);
  useGameMessages(id, (message) => {
    if (message.type === 'presence' && message.game === id) setPresence(message);
  });
  return presence;
}
