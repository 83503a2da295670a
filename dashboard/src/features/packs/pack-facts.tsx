import type { PackSummary } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Badge, Row } from '../../ui';
import { languageName } from './languages';

export function PackFacts({ pack }: { pack: PackSummary }) {
  return (
    <Row>
      <Badge tone="brass">{t('packs.size', { kind: pack.kind, size: pack.size })}</Badge>
      {pack.language !== 'und' && <Badge>{languageName(pack.language)}</Badge>}
      {pack.source !== 'built-in' && <Badge>{pack.shared ? t('packs.shared') : t('packs.private')}</Badge>}
    </Row>
  );
}
