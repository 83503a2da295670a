import { Download, UserX } from 'lucide-react';
import { request, saveFile, sessionChanged } from '../../api';
import { t, rich } from '../../i18n';
import { Button, confirm, Row, Section, Stack, toast, useAction } from '../../ui';

const warning = () => ({
  title: t('account.data.eraseTitle'),
  body: (
    <Stack gap={3}>
      <p>{rich('account.data.removed', {})}</p>
      <p>{t('account.data.kept')}</p>
    </Stack>
  ),
  action: t('account.data.eraseConfirm'),
  danger: true,
});

export function YourData() {
  const download = useAction(() => saveFile('GET /me/data'));
  const erase = useAction(async () => {
    if (!(await confirm(warning()))) return;
    await request('DELETE /me');
    await sessionChanged();
    toast(t('account.data.erased'));
  });
  return (
    <Section title={t('account.data.title')} lead={t('account.data.lead')}>
      <Row>
        <Button icon={<Download />} busy={download.busy} onClick={() => download.run()}>
          {t('account.data.download')}
        </Button>
        <Button icon={<UserX />} busy={erase.busy} onClick={() => erase.run()}>
          {t('account.data.erase')}
        </Button>
      </Row>
    </Section>
  );
}
