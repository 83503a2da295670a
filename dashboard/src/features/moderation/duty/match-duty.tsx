'use client';
import { dutyTopic, type MatchDetail } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
import { reload, request, useMe, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, Row } from '../../../ui';
import { dutyText, useStillOnDuty } from '../../games/duty';

const ROUTE = '/duty/tournaments/:id/matches/:match';

/** On a match's page: who will moderate it, and the button by which staff offer to. */
export function MatchDuty({ match }: { match: MatchDetail }) {
  const me = useMe().person?.id;
  const params = { id: match.tournament.id, match: match.number };
  const isAhead = !match.result && !match.cancelled;
  const { data } = useRoute(`GET ${ROUTE}`, isAhead ? { params } : null, dutyTopic(match.league.id));
  const onDuty = useStillOnDuty(data?.onDuty);
  if (!data || !isAhead) return null;

  const signedUp = onDuty.filter(({ until }) => until === null);
  const isMine = signedUp.some(({ id }) => id === me);
  async function change() {
    await request(isMine ? `DELETE ${ROUTE}` : `PUT ${ROUTE}`, { params });
    await reload(`GET ${ROUTE}`, { params });
  }
  return (
    <Row spread>
      <p className="muted">
        {signedUp.length > 0
          ? t('tableStaff.signedUp', { names: signedUp.map(({ name }) => name) })
          : onDuty.length > 0
            ? dutyText(onDuty)
            : t('tableStaff.noneSignedUp')}
      </p>
      {data.maySignUp && (
        <ActionButton size="small" icon={<Gavel />} action={change}>
          {isMine ? t('tableStaff.standDown') : t('tableStaff.signUp')}
        </ActionButton>
      )}
    </Row>
  );
}
