import { t } from '../../../i18n';
import { Button, EmptyState, Page } from '../../../ui';

/** For a link that has lost its token, the part after the #. */
export function IncompleteLink({ title }: { title: string }) {
  return (
    <Page narrow title={title}>
      <EmptyState
        title={t('teams.join.linkIncomplete')}
        action={<Button href="/leagues">{t('teams.join.seeLeagues')}</Button>}
      >
        {t('teams.join.linkIncompleteHelp')}
      </EmptyState>
    </Page>
  );
}
