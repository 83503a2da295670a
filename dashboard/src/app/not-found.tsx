import { t } from '../i18n';
import { Button, EmptyState, Page } from '../ui';

export default function NotFound() {
  return (
    <Page title={t('shell.notFound.title')} eyebrow={t('shell.notFound.code')} narrow>
      <EmptyState
        title={t('shell.notFound.heading')}
        action={
          <Button href="/" variant="primary">
            {t('ui.goHome')}
          </Button>
        }
      >
        {t('shell.notFound.advice')}
      </EmptyState>
    </Page>
  );
}
