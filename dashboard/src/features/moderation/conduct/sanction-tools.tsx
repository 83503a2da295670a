import { LIMITS, type NewSanction, type Person, type Sanction } from '@tradecraft/contracts';
import { reload, request } from '../../../api';
import { t } from '../../../i18n';
import { Select, TextArea } from '../../../ui';
import { StaffAction } from '../repairs/repair';

const DAYS = [1, 3, 7, 14, 30, 90, 365];

const Reason = () => (
  <TextArea
    label={t('conduct.sanction.reason')}
    name="reason"
    hint={t('conduct.sanction.reasonHint')}
    required
    maxLength={LIMITS.noteLength}
  />
);

/** Casual games have no ban: the site's staff suspend a person instead. */
export function Impose({ person: { id, name }, league }: { person: Person; league?: string }) {
  const impose = (body: NewSanction) =>
    request('POST /people/:id/sanctions', { params: { id }, body }).then(() => reload('GET /people'));
  return (
    <>
      <StaffAction
        label={t('conduct.sanction.warn')}
        heading={t('conduct.sanction.warnTitle', { name })}
        effect={t('conduct.sanction.warnEffect')}
        done={t('conduct.sanction.warned', { name })}
        perform={(value) => impose({ kind: 'warning', league, reason: value('reason') })}
      >
        <Reason />
      </StaffAction>
      {league && (
        <StaffAction
          label={t('conduct.sanction.ban')}
          heading={t('conduct.sanction.banTitle', { name })}
          effect={t('conduct.sanction.banEffect')}
          done={t('conduct.sanction.banned', { name })}
          danger
          perform={(value) =>
            impose({ kind: 'ban', league, reason: value('reason'), days: Number(value('days')) })
          }
        >
          <Reason />
          <Select
            label={t('conduct.sanction.term')}
            name="days"
            defaultValue="7"
            options={DAYS.map((days) => ({
              value: String(days),
              label: t('conduct.sanction.days', { days }),
            }))}
          />
        </StaffAction>
      )}
    </>
  );
}

export function Lift({ sanction: { id, kind } }: { sanction: Sanction }) {
  return (
    <StaffAction
      label={t(`conduct.sanction.lift.${kind}`)}
      heading={t(`conduct.sanction.lift.${kind}`)}
      effect={t('conduct.sanction.liftEffect')}
      done={t('conduct.sanction.liftDone')}
      perform={() => request('DELETE /sanctions/:id', { params: { id } }).then(() => reload('GET /people'))}
    />
  );
}
