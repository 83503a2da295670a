import { CLUE_RULE_TEXTS, type Finding } from '@tradecraft/contracts';
import { Badge } from '../../ui';

export function Findings({ findings }: { findings: Finding[] }) {
  return findings.map(({ rule, verdict, reason }, index) => (
    <p key={index}>
      <Badge tone={verdict === 'invalid' ? 'danger' : 'brass'}>{CLUE_RULE_TEXTS[rule].title}</Badge> {reason}
    </p>
  ));
}
