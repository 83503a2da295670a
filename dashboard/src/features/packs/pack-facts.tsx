import type { PackSummary } from '@tradecraft/contracts';
import { Badge, Row } from '../../ui';
import { languageName } from './languages';

export function PackFacts({ pack }: { pack: PackSummary }) {
  return (
    <Row>
      <Badge tone="brass">
        {pack.size} {pack.kind}
      </Badge>
      {pack.language !== 'und' && <Badge>{languageName(pack.language)}</Badge>}
      {pack.source !== 'built-in' && <Badge>{pack.shared ? 'Shared by link' : 'Private'}</Badge>}
    </Row>
  );
}
