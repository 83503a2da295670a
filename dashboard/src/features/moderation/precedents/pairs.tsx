import type { CluePair } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { api, refresh, useMe, usePages } from '../../../api';
import {
  Button,
  confirm,
  DialogButton,
  EmptyState,
  Loaded,
  LoadMore,
  Row,
  useAction,
  useSearchField,
} from '../../../ui';
import { Entries, Entry } from './entries';
import { PairForm } from './pair-form';

function Remove({ pair: { id, clue, word } }: { pair: CluePair }) {
  const { run, busy } = useAction(async () => {
    const body = `The referee will judge “${clue}” with “${word}” by its own rules again.`;
    if (!(await confirm({ title: 'Remove this pair?', body, action: 'Remove', danger: true }))) return;
    await api.delete(`/precedents/pairs/${id}`);
    await refresh('/precedents');
  });
  return (
    <Button size="small" busy={busy} aria-label={`Remove ${clue} with ${word}`} onClick={() => run()}>
      Remove
    </Button>
  );
}

export function Pairs({ league }: { league: string | null }) {
  const isStaff = useMe().isStaffIn(league);
  const [q, search] = useSearchField('Search by clue or word');
  const pairs = usePages<CluePair>('/precedents/pairs', { league, q });
  return (
    <>
      <Row spread>
        {search}
        {isStaff && (
          <DialogButton
            variant="primary"
            icon={<Plus />}
            heading="Allow or ban a pair"
            content={(close) => <PairForm league={league} close={close} />}
          >
            Add a pair
          </DialogButton>
        )}
      </Row>
      <Loaded query={pairs}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={q ? 'No pair matches' : 'No pairs yet'}>
              {q
                ? 'Try a shorter search.'
                : 'Moderators can allow or ban a clue with a word. The referee then applies it in every game.'}
            </EmptyState>
          ) : (
            <Entries label="Pairs">
              {items.map((pair) => (
                <Entry
                  key={pair.id}
                  {...pair}
                  words={[pair.word]}
                  action={isStaff && <Remove pair={pair} />}
                />
              ))}
            </Entries>
          )
        }
      </Loaded>
      <LoadMore query={pairs} />
    </>
  );
}
