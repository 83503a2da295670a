import { Bot } from 'lucide-react';
import { sendCommand } from '../../api';
import { t } from '../../i18n';
import { Button, useNewGame } from '../../ui';
import { fillWithBots } from './bot-buttons';

/** Starts a classic game as an operative. Its rematch swaps the roles, as any does. */
export function Practise() {
  const { run, busy } = useNewGame(async ({ id }) => {
    await fillWithBots(await sendCommand(id, { type: 'take-seat', team: 'red', role: 'operative' }));
    await sendCommand(id, { type: 'start' });
  });
  return (
    <Button icon={<Bot />} busy={busy} onClick={() => run({ mode: 'classic', pack: 'english' })}>
      {t('bots.practise')}
    </Button>
  );
}
