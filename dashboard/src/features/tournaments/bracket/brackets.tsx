import type { MatchView, StageView, TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { Loaded, Section, Select, Toolbar } from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { Tree } from './tree';

const onSide = (matches: MatchView[], ...sides: string[]) =>
  matches.filter(({ bracket }) => bracket && sides.includes(bracket.side));

export function Brackets({ tournament, stage }: { tournament: TournamentView; stage: number }) {
  const query = useLive<StageView>(`/tournaments/${tournament.id}/stages/${stage}`);
  const [from, setFrom] = useState(1);
  const rounds = tournament.stages[stage - 1]?.rounds ?? [];

  return (
    <Loaded query={query}>
      {({ name, bracket = [] }) => {
        const shown = bracket.filter(({ round }) => round >= from);
        const trees = {
          [onSide(bracket, 'lower').length > 0 ? 'Upper bracket' : name]: onSide(
            shown,
            'upper',
            'grand-final',
          ),
          'Lower bracket': onSide(shown, 'lower'),
          'For third place': onSide(shown, 'third-place'),
        };
        return (
          <>
            {rounds.length > 2 && (
              <Toolbar>
                <Select
                  label="Rounds shown"
                  hideLabel
                  options={rounds.map(({ number, name }) => ({
                    value: String(number),
                    label: number === 1 ? 'The whole bracket' : `From ${name.toLowerCase()}`,
                  }))}
                  value={String(from)}
                  onChange={(value) => setFrom(Number(value))}
                />
              </Toolbar>
            )}
            {Object.entries(trees).map(
              ([title, matches]) =>
                matches.length > 0 && (
                  <Section key={title} title={title}>
                    <Tree tournament={tournament} title={title} matches={matches} />
                  </Section>
                ),
            )}
          </>
        );
      }}
    </Loaded>
  );
}
