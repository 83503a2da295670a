'use client';
import type { ReactNode } from 'react';
import { createStore, useStore } from '../api/store';
import { t } from '../i18n';
import { Button } from './button';
import { Dialog } from './dialog';
import { Row } from './layout';

interface Confirmation {
  title: string;
  /** Say what will happen. */
  body: ReactNode;
  /** The label of the button that does it. */
  action: string;
  danger?: boolean;
}

const asked = createStore<(Confirmation & { answer: (yes: boolean) => void }) | null>(null);

export function confirm(confirmation: Confirmation): Promise<boolean> {
  asked.get()?.answer(false);
  return new Promise((resolve) => {
    function answer(yes: boolean) {
      asked.set(null);
      resolve(yes);
    }
    asked.set({ ...confirmation, answer });
  });
}

export function ConfirmHost() {
  const question = useStore(asked);
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      <div>{question.body}</div>
      <Row>
        <Button onClick={() => question.answer(false)}>{t('ui.cancel')}</Button>
        <Button variant={question.danger ? 'danger' : 'primary'} onClick={() => question.answer(true)}>
          {question.action}
        </Button>
      </Row>
    </Dialog>
  );
}
