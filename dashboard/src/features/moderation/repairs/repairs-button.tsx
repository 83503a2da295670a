import { Wrench } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Button, Dialog, Skeleton } from '../../../ui';

const RepairsPanel = dynamic(() => import('./repairs-panel').then((loaded) => loaded.RepairsPanel), {
  loading: () => <Skeleton />,
});

/** Players' pages hold only this button. The panel is fetched when staff open it. */
export function RepairsButton({ game }: { game: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={<Wrench />} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('repairs.title')}
      </Button>
      <Dialog wide open={open} title={t('repairs.title')} onClose={() => setOpen(false)}>
        <RepairsPanel id={game} />
      </Dialog>
    </>
  );
}
