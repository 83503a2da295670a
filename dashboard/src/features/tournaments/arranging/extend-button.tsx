import { DAY_MS, type MatchView } from '@tradecraft/contracts';
import { CalendarPlus } from 'lucide-react';
import { serverNow } from '../../../api';
import { t } from '../../../i18n';
import { TimeButton } from '../../leagues/shared/times';
import { sendOrder } from '../shared/live';

const USUAL_EXTENSION_MS = 2 * DAY_MS;

interface ExtendButtonProps {
  tournament: { id: string };
  league: { timeZone: string };
  matches: MatchView[];
}

export function ExtendButton({ tournament, league, matches }: ExtendButtonProps) {
  const open = matches.filter(({ window, home, away }) => window && home.team && away.team);
  if (open.length === 0) return null;
  const label = t(open.length === 1 ? 'arranging.window.extend' : 'arranging.window.extendAll');
  return (
    <TimeButton
      icon={<CalendarPlus />}
      heading={t('arranging.window.extendHeading')}
      submit={label}
      current={Math.max(serverNow(), ...open.map(({ window }) => window?.closesAt ?? 0)) + USUAL_EXTENSION_MS}
      timeZone={league.timeZone}
      onPick={(closesAt) =>
        sendOrder(tournament.id, {
          type: 'extend-window',
          matches: open.map(({ number }) => number),
          closesAt,
        })
      }
    >
      {label}
    </TimeButton>
  );
}
