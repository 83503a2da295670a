'use client';
import { useEffect, useState } from 'react';

let offset = 0;

export function setServerTime(now: number) {
  offset = now - Date.now();
}

/** Deadlines are by the server's clock, and a phone's may be minutes out. */
export const serverNow = () => Date.now() + offset;

export function useServerNow(tickMs = 1000): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return now;
}
