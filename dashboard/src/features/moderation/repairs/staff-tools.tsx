import type { GameView } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
import { useMe } from '../../../api';
import { t } from '../../../i18n';
import { Button, Row } from '../../../ui';
import { useMySeat } from '../../games/seats';
import { RepairsButton } from './repairs-button';

/** A finished game has one audience, so there the viewer's roles must tell. */
export function useModerates(game: GameView): boolean {
  const { person, isStaffIn } = useMe();
  const seat = useMySeat(game);
  if (game.audience !== 'everyone') return game.audience.startsWith('moderator');
  if (seat) return seat.role === 'moderator';
  const squads = game.fixture ? Object.values(game.fixture.squads) : [];
  const isOwnTeam = squads.some(({ members }) => members.some(({ id }) => id === person?.id));
  return !isOwnTeam && isStaffIn(game.fixture?.league ?? null);
}

/** On a game's page, for those who moderate it. */
export function StaffTools({ game }: { game: GameView }) {
  const { isStaffIn } = useMe();
  const seat = useMySeat(game);
  if (!useModerates(game)) return null;
  const hasCase = game.case ?? game.question ?? game.appeals?.find(({ outcome }) => !outcome);
  return (
    <Row style={{ justifyContent: 'center' }}>
      {hasCase && !seat && isStaffIn(game.fixture?.league ?? null) && (
        <Button size="small" variant="primary" icon={<Gavel />} href={`/desk?game=${game.id}`}>
          {t('repairs.openCase')}
        </Button>
      )}
      <RepairsButton game={game.id} />
    </Row>
  );
}
