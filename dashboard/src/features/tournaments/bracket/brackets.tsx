import type { MatchView, TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Loaded, Section, Select, Toolbar } from '../../../ui';
import { Tree } from './tree';

const onSide = (matches: MatchView[], ...sides: string[]) =>
  matches.filter(({ bracket }) => bracket && sides.includes(bracket.side));

export function Brackets({ tournament, stage }: { tournament: TournamentView; stage: number }) {
  const query = useRoute('GET /tournaments/:id/stages/:stage', {
    params: { id: tournament.id, stage },
    query: { detail: 'figures' },
  });
  const [from, setFrom] = useState(1);
  const rounds = tournament.stages[stage - 1]?.rounds ?? [];

  return (
    <Loaded query={query}>
      {({ name, bracket = [] }) => {
        const shown = bracket.filter(({ round }) => round >= from);
        const trees = {
          [onSide(bracket, 'lower').length > 0 ? t('tournaments.bracket.upperBracket') : name]: onSide(
            shown,
            'upper',
            'grand-final',
          ),
          [t('tournaments.bracket.lower')]: onSide(shown, 'lower'),
          [t('tournaments.bracket.thirdPlace')]: onSide(shown, 'third-place'),
        };
        return (
          <>
            {rounds.length > 2 && (
              <Toolbar>
                <Select
                  label={t('tournaments.bracket.roundsShown')}
                  hideLabel
                  options={rounds.map(({ number, name }) => ({
                    value: String(number),
                    label:
                      number === 1
                        ? t('tournaments.bracket.wholeBracket')
                        : t('tournaments.bracket.from', { round: name }),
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
