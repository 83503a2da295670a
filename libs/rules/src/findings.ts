import { english, type Finding } from '@tradecraft/contracts';

/** What a game keeps of a finding. Its sentence is made when it is shown. */
export type StoredFinding = Omit<Finding, 'reason'>;

export const storedFinding = ({ reason: _reason, ...finding }: Finding): StoredFinding => finding;

export const findingView = (finding: StoredFinding): Finding => ({
  ...finding,
  reason: english.render(finding.message),
});
