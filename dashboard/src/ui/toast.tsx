'use client';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { createStore, useStore } from '../api/store';
import { t } from '../i18n';
import styles from './toast.module.css';

const SHOWN_MS = { good: 3000, danger: 6000 };
const latest = createStore<{ text: string; tone: keyof typeof SHOWN_MS } | null>(null);

export function toast(text: string, tone: keyof typeof SHOWN_MS = 'good') {
  const shown = { text, tone };
  latest.set(shown);
  setTimeout(() => latest.get() === shown && latest.set(null), SHOWN_MS[tone]);
}

export function toastError(error: unknown) {
  toast(error instanceof Error ? error.message : t('ui.failed'), 'danger');
}

/** For a button that does something: `run` never throws, and a failure becomes a toast. */
export function useAction<Input = void>(action: (input: Input) => Promise<unknown>) {
  const { mutate, isPending } = useMutation({ mutationFn: action, onError: toastError });
  return { run: (input: Input) => mutate(input), busy: isPending };
}

export function ToastHost() {
  const shown = useStore(latest);
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Only the top layer lies above an open dialog. Older browsers have no popovers, and show it in place.
    ref.current?.togglePopover?.(false);
    if (shown) ref.current?.togglePopover?.(true);
  }, [shown]);

  return (
    <div ref={ref} popover="manual" role="status" className={styles.host}>
      {shown && (
        <p className={styles.toast} data-tone={shown.tone}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
