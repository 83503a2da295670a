import { type GameOrder, type GameView, MODE_INFO, MODES } from '@tradecraft/contracts';
import { useRef, useState } from 'react';
import { sendCommand } from '../../../api';
import { t } from '../../../i18n';
import { Grid, Select, Stack, toastError } from '../../../ui';
import { RuleSettings } from '../../leagues/shared/rule-settings';
import { modeChange } from './mode-change';
import { PackChoice } from './pack-choice';

type Change = Omit<Extract<GameOrder, { type: 'change-settings' }>, 'type' | 'pack'> & { pack?: string[] };

export function Settings({ game, disabled }: { game: GameView; disabled: boolean }) {
  // Controls move at once, and fall back if the server refuses.
  const [pending, setPending] = useState<Change>({});

  // Quick changes go one after another, or an earlier one could overtake a later.
  const sending = useRef<Promise<unknown>>(null);

  function change(wanted: Change) {
    const shown = { ...pending, ...wanted, rules: { ...pending.rules, ...wanted.rules } };
    setPending(shown);
    sending.current = Promise.resolve(sending.current)
      .then(() => sendCommand(game.id, { type: 'change-settings', ...wanted }))
      .catch(toastError)
      .finally(() => setPending((now) => (now === shown ? {} : now)));
  }

  const mode = pending.mode ?? game.mode;
  const fixedBoard = disabled || game.preset === true;
  return (
    <Stack gap={5}>
      <Grid min="16rem" gap={5}>
        <Select
          label={t('games.wayToPlay')}
          hint={t('lobby.settings.players', { count: MODE_INFO[mode].places.length })}
          options={MODES.map((value) => ({ value, label: t(`term.mode.${value}.name`) }))}
          value={mode}
          onChange={(value) => change(modeChange(game, value))}
          disabled={fixedBoard}
        />
        {!game.preset && (
          <PackChoice
            current={game.pack}
            ids={pending.pack ?? game.pack.ids}
            onChange={(pack) => change({ pack })}
            disabled={disabled}
          />
        )}
      </Grid>
      <RuleSettings
        mode={mode}
        rules={{ ...game.rules, ...pending.rules }}
        onChange={(rules) => change({ rules })}
        disabled={disabled}
      />
    </Stack>
  );
}
