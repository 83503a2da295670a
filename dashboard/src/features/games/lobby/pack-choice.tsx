import { LIMITS, type PackRef } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { packTitle } from '../../../i18n/pack-title';
import { Link, Select, Stack, Switch } from '../../../ui';
import styles from './lobby.module.css';

interface PackChoiceProps {
  current: PackRef;
  ids: string[];
  onChange: (ids: string[]) => void;
  disabled: boolean;
}

export function PackChoice({ current, ids, onChange, disabled }: PackChoiceProps) {
  const packs = useRoute('GET /packs', {}).data?.items ?? [];
  const [first = '', ...mixedIn] = ids;
  const main = packs.find(({ id }) => id === first);
  const mixable = packs.filter((pack) => pack !== main && pack.kind === main?.kind);
  const credits = [...new Set(packs.filter(({ id }) => ids.includes(id)).map(({ credit }) => credit))];
  const options = packs.map(({ id, name, size, kind }) => ({
    value: id,
    label: t('lobby.packs.option', { name: packTitle({ id, name }), size, kind }),
  }));
  return (
    <Stack gap={1}>
      {/* Someone else's own pack is not among those offered to this viewer. */}
      <Select
        label={t('lobby.packs.label')}
        hint={
          <>
            <bdi>{main?.description}</bdi> {credits.map((credit) => `${credit} `)}
            <Link href="/packs">{t('lobby.packs.browse')}</Link>
          </>
        }
        options={main ? options : [{ value: first, label: current.name }, ...options]}
        value={first}
        onChange={(id) => onChange([id])}
        disabled={disabled}
      />
      {mixable.length > 0 && (
        <details className={styles.more}>
          <summary>{t('lobby.packs.mix', { count: mixedIn.length })}</summary>
          {mixable.map(({ id, name }) => (
            <Switch
              key={id}
              label={packTitle({ id, name })}
              checked={ids.includes(id)}
              onChange={(on) => onChange(on ? [...ids, id] : ids.filter((other) => other !== id))}
              disabled={disabled || (!ids.includes(id) && ids.length >= LIMITS.packsPerGame)}
            />
          ))}
        </details>
      )}
    </Stack>
  );
}
