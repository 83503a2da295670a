import { dutyTopic, type GameView, type OnDuty } from '@tradecraft/contracts';
import { useEffect } from 'react';
import { useRoute, useServerNow } from '../../api';
import { t } from '../../i18n';

/** Duty ends by itself, and no topic says so. */
export function useStillOnDuty(shifts: OnDuty[] = []): OnDuty[] {
  const now = useServerNow(10_000);
  return shifts.filter(({ until }) => (until ?? Infinity) > now);
}

/** Who is there to rule on a league game, and who has been called to its challenge. Undefined until that is known. */
export function useDuty({ id, fixture, case: open }: GameView) {
  const { data, refetch } = useRoute(
    'GET /games/:id/duty',
    fixture ? { params: { id } } : null,
    fixture && dutyTopic(fixture.league),
  );
  const hasCase = fixture !== undefined && open !== undefined;
  useEffect(() => {
    if (hasCase) void refetch();
  }, [hasCase, refetch]);
  const onDuty = useStillOnDuty(data?.onDuty);
  return data && { onDuty, called: data.called };
}

export const dutyText = (onDuty: OnDuty[]) =>
  onDuty.length > 0
    ? t('tableStaff.onDuty', { names: onDuty.map(({ name }) => name) })
    : t('tableStaff.nobodyOnDuty');

export function DutyLine({ game }: { game: GameView }) {
  const duty = useDuty(game);
  return duty && game.status !== 'finished' && <p className="muted">{dutyText(duty.onDuty)}</p>;
}
