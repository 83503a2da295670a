import { ClaimLinksScreen } from '../../../../features/leagues/teams/claim-links-screen';

export default function ClaimLinksPage() {
  return <ClaimLinksScreen />;
}
