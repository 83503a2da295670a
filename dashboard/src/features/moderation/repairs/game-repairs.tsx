import { COLOURS, type GameView, MODE_INFO, type RepairSheet, type TurnView } from '@tradecraft/contracts';
import { useState } from 'react';
import { sendCommand } from '../../../api';
import { Button, EmptyState, formatDuration, nameOf, Select, Switch, Timer } from '../../../ui';
import { CommandButton } from '../../games/command-button';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

const EXTRA_SECONDS = [30, 60, 300];

function Pause({ game }: { game: GameView }) {
  if (game.case) return <RepairRow title="Pause" text="Play and clocks have already stopped for a case." />;
  return (
    <RepairRow
      title="Pause"
      text={game.pause ? 'The game is paused.' : 'Stops play and clocks until you resume.'}
    >
      {game.pause?.reason !== 'moderator' && (
        <CommandButton game={game} order={{ type: 'pause' }} size="small">
          {game.pause ? 'Hold the pause' : 'Pause'}
        </CommandButton>
      )}
      {game.pause && (
        <CommandButton game={game} order={{ type: 'resume' }} size="small" variant="primary">
          Resume
        </CommandButton>
      )}
    </RepairRow>
  );
}

function AddTime({ game, turn }: { game: GameView; turn: TurnView }) {
  const deadline = game.case?.deadline ?? game.pause?.deadline ?? turn.deadline;
  const left =
    deadline === null ? (
      turn.remaining !== undefined && formatDuration(turn.remaining)
    ) : (
      <Timer to={deadline} />
    );
  if (!left) return <RepairRow title="Add time" text="No clock is running." />;
  return (
    <RepairRow
      title="Add time"
      text={
        <>
          {left} is left {game.case ? 'for the ruling' : 'on the clock'}.
        </>
      }
    >
      {EXTRA_SECONDS.map((seconds) => (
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
    <RepairRow title="Void and redeal" text="For a leaked key or a broken game.">
      <StaffAction
        label="Void the game"
        heading="Void this game?"
        effect={`It ends now and does not count. Its key is shown to all, and its record stays.${game.fixture ? ' The match gets a new deal.' : ''}`}
        done="The game is void."
        danger
        perform={(value) =>
          sendCommand(game.id, { type: 'void-game', redeal, note: value('note') || undefined })
        }
      >
        {!game.fixture && (
          <Switch label="Deal again, with the same seats" checked={redeal} onChange={setRedeal} />
        )}
        <NoteField />
      </StaffAction>
    </RepairRow>
  );
}

function Award({ game }: { game: GameView }) {
  return (
    <RepairRow title="Award" text="For a team that cheats or walks out.">
      <StaffAction
        label="Award the game"
        heading="Award this game?"
        effect="It ends now as a win for the team that you choose, and its key is shown to all."
        done="The game is awarded."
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
          label="Winner"
          name="winner"
          required
          options={[
            { value: '', label: 'Choose…' },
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
        title="The game is over"
        action={game.rematch && <Button href={`/games/${game.rematch}`}>Go to the new game</Button>}
      >
        You can still hide a clue, a name or a chat line.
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
