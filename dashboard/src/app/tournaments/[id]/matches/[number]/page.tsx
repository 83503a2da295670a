import { MatchDuty } from '../../../../../features/moderation/duty/match-duty';
import { MatchTable } from '../../../../../features/nights/match-table';
import { MatchScreen } from '../../../../../features/tournaments/match/match-screen';

export default function MatchPage() {
  return <MatchScreen Duty={MatchDuty} NightTable={MatchTable} />;
}
