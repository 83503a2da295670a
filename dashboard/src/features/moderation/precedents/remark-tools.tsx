import { LIMITS, type PastRuling } from '@tradecraft/contracts';
import { reload, request } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, TextArea } from '../../../ui';
import { StaffAction } from '../repairs/repair';

const ROUTES = {
  overrule: 'POST /precedents/:id/overrule',
  annotate: 'POST /precedents/:id/annotations',
} as const;

export function AddRemark({ kind, ruling: { id, clue } }: { kind: keyof typeof ROUTES; ruling: PastRuling }) {
  return (
    <StaffAction
      label={t(`precedents.${kind}.label`)}
      heading={t(`precedents.${kind}.title`, { clue })}
      effect={t(`precedents.${kind}.effect`)}
      done={t(`precedents.${kind}.done`)}
      danger={kind === 'overrule'}
      perform={async (value) => {
        await request(ROUTES[kind], { params: { id }, body: { note: value('note') } });
        await reload('GET /precedents');
      }}
    >
      <TextArea
        label={t(`precedents.${kind}.note`)}
        name="note"
        hint={t('precedents.noteHint')}
        required
        maxLength={LIMITS.noteLength}
      />
    </StaffAction>
  );
}

export function TakeBack({ id, kind }: { id: string; kind: 'overruling' | 'annotation' }) {
  const label = t('precedents.takeBack.label');
  return (
    <ActionButton
      size="small"
      variant="quiet"
      warning={{
        title: t('precedents.takeBack.title'),
        body: t(`precedents.takeBack.${kind}`),
        action: label,
      }}
      action={() =>
        request('DELETE /precedents/remarks/:id', { params: { id } }).then(() => reload('GET /precedents'))
      }
    >
      {label}…
    </ActionButton>
  );
}
