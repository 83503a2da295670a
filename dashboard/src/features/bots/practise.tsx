import { Bot } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { request, sendCommand } from '../../api';
import { t } from '../../i18n';
import { Button, requirePerson, useAction } from '../../ui';
import { fillWithBots } from './bot-buttons';

/** Starts a classic game as an operative. Its rematch swaps the roles, as any does. */
export function Practise() {
  const router = useRouter();
  const { run, busy } = useAction(async () => {
    if (!(await requirePerson())) return;
    const { id } = await request('POST /games', { body: { mode: 'classic', listed: false } });
    await fillWithBots(await sendCommand(id, { type: 'take-seat', team: 'red', role: 'operative' }));
    await sendCommand(id, { type: 'start' });
    router.push(`/games/${id}`);
  });
  return (
    <Button icon={<Bot />} busy={busy} onClick={() => run()}>
      {t('bots.practise')}
    </Button>
  );
}
