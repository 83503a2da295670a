import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Button, Notice } from '../../ui';

/** The way back for someone who has closed their tab. */
export function NightsOn() {
  return useRoute('GET /me/nights', {}).data?.items.map(({ id, name, isHost }) => (
    <Notice
      key={id}
      actions={
        <Button variant="primary" href={isHost ? `/nights/${id}/host` : `/nights/${id}`}>
          {t('nights.home.back')}
        </Button>
      }
    >
      {t('nights.home.on', { night: name })}
    </Notice>
  ));
}
