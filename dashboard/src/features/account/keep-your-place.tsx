import type { Link } from '@tradecraft/contracts';
import { useState } from 'react';
import { request, useMe } from '../../api';
import { t } from '../../i18n';
import { ActionButton, Button, Dialog, Notice, Row, signInPath, Stack, usePreference } from '../../ui';
import { DeviceLink } from './device-link';

/** Offers a guest who has a place in a league the ways to keep it. `page` is where another browser lands. */
export function KeepYourPlace({ page }: { page: string }) {
  const { person } = useMe();
  const [declinedBy, decline] = usePreference('staysGuest');
  const [link, setLink] = useState<Link>();
  if (!person?.guest || declinedBy === person.id) return null;
  return (
    <>
      <Notice tone="neutral">
        <Stack gap={3}>
          <p>{t('account.keep.text')}</p>
          <Row>
            <Button size="small" href={signInPath(page)}>
              {t('account.keep.addPassword')}
            </Button>
            <ActionButton
              size="small"
              action={async () => setLink(await request('POST /me/device-links', { query: { next: page } }))}
            >
              {t('account.keep.otherBrowser')}
            </ActionButton>
            <Button size="small" variant="quiet" onClick={() => decline(person.id)}>
              {t('account.keep.later')}
            </Button>
          </Row>
        </Stack>
      </Notice>
      {link && (
        <Dialog title={t('account.keep.otherBrowser')} onClose={() => setLink(undefined)}>
          <p>{t('account.keep.otherBrowserHelp')}</p>
          <DeviceLink link={link} />
        </Dialog>
      )}
    </>
  );
}
