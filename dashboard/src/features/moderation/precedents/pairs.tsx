import type { CluePair } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { reload, request, useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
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
import { HiddenNote, HideNote } from '../../leagues/shared/hide-note';
import { Entries, Entry } from './entries';
import { PairForm } from './pair-form';

function Remove({ pair: { id, clue, word } }: { pair: CluePair }) {
  const { run, busy } = useAction(async () => {
    const body = t('precedents.removeEffect', { clue, word });
    if (
      !(await confirm({
        title: t('precedents.removeTitle'),
        body,
        action: t('precedents.remove'),
        danger: true,
      }))
    )
      return;
    await request('DELETE /precedents/pairs/:id', { params: { id } });
    await reload('GET /precedents');
  });
  return (
    <Button
      size="small"
      busy={busy}
      aria-label={t('precedents.removeOne', { clue, word })}
      onClick={() => run()}
    >
      {t('precedents.remove')}
    </Button>
  );
}

export function Pairs({ league }: { league: string | null }) {
  const isStaff = useMe().isStaffIn(league);
  const [q, search] = useSearchField(t('precedents.searchPairs'));
  const pairs = useRoutePages('GET /precedents/pairs', { query: { league, q } });
  return (
    <>
      <Row spread>
        {search}
        {isStaff && (
          <DialogButton
            variant="primary"
            icon={<Plus />}
            heading={t('precedents.pairHeading')}
            content={(close) => <PairForm league={league} close={close} />}
          >
            {t('precedents.addPair')}
          </DialogButton>
        )}
      </Row>
      <Loaded query={pairs}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={q ? t('precedents.noPairMatches') : t('precedents.noPairs')}>
              {q ? t('precedents.shorter') : t('precedents.noPairsText')}
            </EmptyState>
          ) : (
            <Entries label={t('precedents.pairs')}>
              {items.map((pair) => (
                <Entry
                  key={pair.id}
                  {...pair}
                  words={[pair.word]}
                  action={
                    isStaff && (
                      <Row>
                        {(pair.note ?? pair.noteHidden) && <HideNote id={pair.id} hidden={pair.noteHidden} />}
                        <Remove pair={pair} />
                      </Row>
                    )
                  }
                >
                  {pair.noteHidden && <HiddenNote />}
                </Entry>
              ))}
            </Entries>
          )
        }
      </Loaded>
      <LoadMore query={pairs} />
    </>
  );
}
