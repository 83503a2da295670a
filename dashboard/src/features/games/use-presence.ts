import { useState } from 'react';
import { useAttendance, useGameMessages, useMe } from '../../api';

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
  useAttendance(useMe().person ? id : null, setPresence);
  return presence;
}
