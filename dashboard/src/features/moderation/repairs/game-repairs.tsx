import {
  COLOURS,
  DAY_SECONDS,
  type GameView,
  HOUR_SECONDS,
  isCorrespondence,
  MODE_INFO,
  type RepairSheet,
  type TurnView,
} from '@tradecraft/contracts';
import { useState } from 'react';
import { sendCommand } from '../../../api';
import { t, rich } from '../../../i18n';
import { Button, EmptyState, formatDuration, nameOf, Select, Switch, Timer } from '../../../ui';
import { CommandButton } from '../../games/command-button';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

const EXTRA_SECONDS = { live: [30, 60, 300], slow: [2 * HOUR_SECONDS, 12 * HOUR_SECONDS, DAY_SECONDS] };

function Pause({ game }: { game: GameView }) {
  return (
    <RepairRow title={t('repairs.pause')} text={game.pause ? t('repairs.paused') : t('repairs.pauseText')}>
      {game.pause?.reason !== 'moderator' && (
        <CommandButton game={game} order={{ type: 'pause' }} size="small">
          {game.pause ? t('repairs.holdPause') : t('repairs.pause')}
        </CommandButton>
      )}
      {game.pause && (
        <CommandButton game={game} order={{ type: 'resume' }} size="small" variant="primary">
          {t('repairs.resume')}
        </CommandButton>
      )}
    </RepairRow>
  );
}

/** The countdown that extra time goes to. */
function countdownOf({ pause, case: open, question }: GameView, turn: TurnView) {
  if (pause?.deadline)
    return { text: 'leftToReconnect', deadline: pause.deadline, remaining: undefined } as const;
  if (open) return { text: 'leftToRule', ...open } as const;
  if (turn.deadline !== null || turn.remaining !== undefined)
    return { text: 'leftOnClock', ...turn } as const;
  return question && ({ text: 'leftToAnswer', ...question } as const);
}

function AddTime({ game, turn }: { game: GameView; turn: TurnView }) {
  const countdown = countdownOf(game, turn);
  if (!countdown) return <RepairRow title={t('repairs.addTime')} text={t('repairs.noClock')} />;
  const { text, deadline, remaining } = countdown;
  const time = remaining === undefined && deadline ? <Timer to={deadline} /> : formatDuration(remaining ?? 0);
  return (
    <RepairRow title={t('repairs.addTime')} text={rich(`repairs.${text}`, { time })}>
      {EXTRA_SECONDS[isCorrespondence(game.rules) ? 'slow' : 'live'].map((seconds) => (
        <CommandButton key={seconds} game={game} order={{ type: 'add-time', seconds }} size="small">
          +{formatDuration(seconds * 1000)}
        </CommandButton>
      ))}
    </RepairRow>
  );
}

function Void({ game }: { game: GameView }) {
  const [redeal, setRedeal] = useState(true);
  return (
    <RepairRow title={t('repairs.voidRow')} text={t('repairs.voidText')}>
      <StaffAction
        label={t('repairs.void')}
        heading={t('repairs.voidTitle')}
        effect={t(game.fixture ? 'repairs.voidInMatch' : 'repairs.voidEffect')}
        done={t('repairs.voided')}
        danger
        perform={(value) =>
          sendCommand(game.id, { type: 'void-game', redeal, note: value('note') || undefined })
        }
      >
        {!game.fixture && <Switch label={t('repairs.redeal')} checked={redeal} onChange={setRedeal} />}
        <NoteField />
      </StaffAction>
    </RepairRow>
  );
}

function Award({ game }: { game: GameView }) {
  return (
    <RepairRow title={t('repairs.awardRow')} text={t('repairs.awardText')}>
      <StaffAction
        label={t('repairs.award')}
        heading={t('repairs.awardTitle')}
        effect={t('repairs.awardEffect')}
        done={t('repairs.awarded')}
        danger
        perform={(value) =>
          sendCommand(game.id, {
            type: 'award-game',
            winner: value('winner') === 'red' ? 'red' : 'blue',
            note: value('note') || undefined,
          })
        }
      >
        <Select
          label={t('repairs.winner')}
          name="winner"
          required
          options={[
            { value: '', label: t('repairs.choose') },
            ...COLOURS.map((value) => ({ value, label: nameOf(game, value) })),
          ]}
        />
        <NoteField />
      </StaffAction>
    </RepairRow>
  );
}

export function GameRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
  if (game.status === 'finished')
    return (
      <EmptyState
        title={t('repairs.over')}
        action={game.rematch && <Button href={`/games/${game.rematch}`}>{t('repairs.goToNew')}</Button>}
      >
        {t('repairs.overText')}
      </EmptyState>
    );
  return (
    <ul className="plain-list">
      {game.turn && <Pause game={game} />}
      {game.turn && <AddTime game={game} turn={game.turn} />}
      <Void game={game} />
      {sheet.authority !== 'seat' && MODE_INFO[game.mode].competitive && <Award game={game} />}
    </ul>
  );
}
