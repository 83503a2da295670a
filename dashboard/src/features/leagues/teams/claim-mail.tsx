import {
  CLAIM_MAIL_STATES,
  type ClaimMailPage,
  type ClaimMailRequest,
  type ClaimMailState,
} from '@tradecraft/contracts';
import { Mail } from 'lucide-react';
import { useEffect, useState } from 'react';
import { reload, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, Button, Loaded, Notice, Row, Section, Select, toast, Toolbar } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { ClaimMailList } from './claim-mail-list';

/** A topic would wake every page of the league for each mail. */
const ASK_AGAIN_MS = { sending: 1500, otherwise: 15_000 };

function Roster({ league, counts }: { league: string } & Pick<ClaimMailPage, 'counts'>) {
  const [shown, setShown] = useState<ClaimMailState | 'everyone'>('everyone');
  const unsent = counts['not-sent'] + counts.failed;
  const everyone = Object.values(counts).reduce((sum, count) => sum + count);
  const isSending = counts.waiting > 0;

  useEffect(() => {
    const refresh = () =>
      document.hidden || reload('GET /leagues/:league/claim-mail', { params: { league } });
    const timer = setInterval(
      () => void refresh(),
      isSending ? ASK_AGAIN_MS.sending : ASK_AGAIN_MS.otherwise,
    );
    return () => clearInterval(timer);
  }, [league, isSending]);

  async function send(body: ClaimMailRequest) {
    const { queued: count, heldBack } = await requestAndReload('POST /leagues/:league/claim-mail', {
      params: { league },
      body,
    });
    if (heldBack > 0) toast(t('claimMail.heldBack', { count, heldBack }), 'danger');
    else toast(t('claimMail.queued', { count }));
  }

  const states = CLAIM_MAIL_STATES.filter((state) => counts[state] > 0 || state === shown).map((value) => ({
    value,
    label: t('claimMail.withCount', { state: t(`claimMail.state.${value}`), count: counts[value] }),
  }));
  const remind = t('claimMail.remind', { count: counts.sent + unsent });
  return (
    <>
      {unsent + counts.sent > 0 && (
        <Row>
          {unsent > 0 && (
            <ActionButton variant="primary" icon={<Mail />} action={() => send({})}>
              {t('claimMail.send', { count: unsent })}
            </ActionButton>
          )}
          {counts.sent > 0 && (
            <ActionButton
              action={() => send({ again: true })}
              warning={{
                title: t('claimMail.remindTitle'),
                body: t('claimMail.remindWarning', { count: counts.sent + unsent }),
                action: remind,
              }}
            >
              {remind}
            </ActionButton>
          )}
        </Row>
      )}
      {counts['no-address'] > 0 && (
        <Notice tone="neutral">{t('claimMail.addAddresses', { count: counts['no-address'] })}</Notice>
      )}
      {everyone > 0 && (
        <Toolbar>
          <Select
            label={t('claimMail.show')}
            options={[{ value: 'everyone', label: t('claimMail.everyone', { count: everyone }) }, ...states]}
            value={shown}
            onChange={setShown}
          />
        </Toolbar>
      )}
      <ClaimMailList
        league={league}
        state={shown === 'everyone' ? undefined : shown}
        sendTo={(person) => send({ person })}
      />
    </>
  );
}

export function ClaimMailSection({ league }: { league: string }) {
  const query = useRoute('GET /leagues/:league/claim-mail', { params: { league }, query: { limit: 1 } });
  const toAccount = (
    <Button size="small" href="/account#email">
      {t('claimMail.toAccount')}
    </Button>
  );
  return (
    <Section title={t('claimMail.title')} lead={query.data?.barred !== 'mail-off' && t('claimMail.lead')}>
      <Loaded query={query}>
        {({ barred, counts }) => {
          if (barred === 'mail-off') return <p className="muted">{t('claimMail.off')}</p>;
          if (barred) return <Notice actions={toAccount}>{t('claimMail.unconfirmed')}</Notice>;
          return <Roster league={league} counts={counts} />;
        }}
      </Loaded>
    </Section>
  );
}
