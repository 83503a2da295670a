import { Tv } from 'lucide-react';
import { t } from '../../i18n';
import { Button, useSearchParam } from '../../ui';

export function TvButton() {
  const [, setView] = useSearchParam('view');
  return (
    <Button icon={<Tv />} onClick={() => setView('tv')}>
      {t('play.menu.tv')}
    </Button>
  );
}
