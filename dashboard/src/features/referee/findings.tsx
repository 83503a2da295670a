import { type Finding } from '@tradecraft/contracts';
import { render, t } from '../../i18n';
import { Badge } from '../../ui';

export function Findings({ findings }: { findings: Finding[] }) {
  return findings.map(({ rule, verdict, message }, index) => (
    <p key={index}>
      <Badge tone={verdict === 'invalid' ? 'danger' : 'brass'}>{t(`term.clueRule.${rule}.title`)}</Badge>{' '}
      {render(message)}
    </p>
  ));
}
