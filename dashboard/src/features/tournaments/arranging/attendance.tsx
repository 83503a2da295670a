import type { Arrangement, MatchDetail } from '@tradecraft/contracts';
import { Check, X } from 'lucide-react';
import { remember, request, useMe, useServerNow } from '../../../api';
import { isolated, listOf, t } from '../../../i18n';
import { ActionButton, Panel, Row, Section, Stack } from '../../../ui';
import { whenText } from '../../leagues/shared/times';
import { isAhead } from '../match/match-state';
import { openSlots, otherZones, ownSide, paramsOf } from './arrangement';
import { SlotTime } from './slot-time';

interface AttendanceProps {
  match: MatchDetail;
  arrangement: Arrangement;
}

export function CanYouMakeIt({ match, arrangement, startsAt }: AttendanceProps & { startsAt: number }) {
  const { person } = useMe();
  const params = paramsOf(match);
  const own = arrangement.attendance.find((one) => one.startsAt === startsAt && one.person.id === person?.id);

  async function answer(can: boolean) {
    const changed = await request('PUT /tournaments/:id/matches/:match/attendance', {
      params,
      body: { startsAt, can },
    });
    remember('GET /tournaments/:id/matches/:match/arrangement', { params }, changed);
  }

  return (
    <Row gap={2} role="group" aria-label={t('arranging.attendance.question', { time: whenText(startsAt) })}>
      {[true, false].map((can) => (
        <ActionButton
          key={String(can)}
          size="small"
          icon={can ? <Check /> : <X />}
          aria-pressed={own?.can === can}
          action={() => answer(can)}
        >
          {t(can ? 'arranging.attendance.yes' : 'arranging.attendance.no')}
        </ActionButton>
      ))}
    </Row>
  );
}

function Answers({ answers }: { answers: Arrangement['attendance'] }) {
  if (answers.length === 0) return <p className="muted">{t('arranging.attendance.nobody')}</p>;
  return [true, false].map((can) => {
    const names = answers.filter((one) => one.can === can).map(({ person }) => isolated(person.name));
    return (
      names.length > 0 && (
        <p key={String(can)}>
          {t(can ? 'arranging.attendance.can' : 'arranging.attendance.cannot', { names: listOf(names) })}
        </p>
      )
    );
  });
}

/** For the match's time, and for each that is on offer. */
export function Attendance({ match, arrangement }: AttendanceProps) {
  const now = useServerNow(10_000);
  const agreed = match.startsAt !== null && match.startsAt > now ? [match.startsAt] : [];
  const times = [...new Set([...agreed, ...openSlots(match, now)])];
  if (!isAhead(match) || times.length === 0) return null;
  return (
    <Section title={t('arranging.attendance.title')}>
      <Panel>
        {times.map((startsAt) => (
          <Stack key={startsAt} gap={1}>
            <Row spread>
              <div>
                <SlotTime
                  at={startsAt}
                  zones={agreed.includes(startsAt) ? otherZones(match, arrangement) : []}
                />
              </div>
              {ownSide(match) && <CanYouMakeIt {...{ match, arrangement, startsAt }} />}
            </Row>
            <Answers answers={arrangement.attendance.filter((one) => one.startsAt === startsAt)} />
          </Stack>
        ))}
      </Panel>
    </Section>
  );
}
