import { useEffect } from 'react';

/** Keeps the screen on, since a phone that locks drops its socket. Browsers offer this only on HTTPS and localhost. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

    // The lock ends whenever the page is hidden. Safari may grant it only on a tap, and a low battery refuses it.
    function hold() {
      if (document.hidden) return;
      held = held
        .then((lock) => (lock && !lock.released ? lock : navigator.wakeLock.request('screen')))
        .catch(() => undefined);
    }

    hold();
    document.addEventListener('visibilitychange', hold);
    addEventListener('click', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      removeEventListener('click', hold);
      void held.then((lock) => lock?.release());
    };
  }, [wanted]);
}
