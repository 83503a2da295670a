import type { PastRuling } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, usePages } from '../../../api';
import { DialogButton, EmptyState, Loaded, LoadMore, Row, Select, useSearchField } from '../../../ui';
import { PairForm } from './pair-form';
import { RULE_OPTIONS } from './rule-options';
import { RulingList } from './ruling-list';

const VERDICT_OPTIONS = [
  { value: '', label: 'Any verdict' },
  { value: 'valid', label: 'Valid' },
  { value: 'invalid', label: 'Invalid' },
];

export function Rulings({ league }: { league: string | null }) {
  const isStaff = useMe().isStaffIn(league);
  const [q, search] = useSearchField('Search by clue, word or note');
  const [rule, setRule] = useState('');
  const [verdict, setVerdict] = useState('');
  const rulings = usePages<PastRuling>('/precedents', { league, q, rule, verdict });
  const isFiltered = Boolean(q || rule || verdict);

  const makePair = ({ clue, words, ruling }: PastRuling) => (
    <DialogButton
      size="small"
      heading="Allow or ban a pair"
      content={(close) => (
        <PairForm
          league={league}
          draft={{
            clue,
            word: words[0],
            rule: ruling.rule,
            verdict: ruling.verdict === 'valid' ? 'allowed' : 'banned',
          }}
          close={close}
        />
      )}
    >
      Make it a pair
    </DialogButton>
  );
  return (
    <>
      <Row>
        {search}
        <Select
          label="Rule"
          hideLabel
          options={[{ value: '', label: 'Any rule' }, ...RULE_OPTIONS]}
          value={rule}
          onChange={setRule}
        />
        <Select label="Verdict" hideLabel options={VERDICT_OPTIONS} value={verdict} onChange={setVerdict} />
      </Row>
      <Loaded query={rulings}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={isFiltered ? 'No ruling matches' : 'No rulings yet'}>
              {isFiltered
                ? 'Try a shorter search, or fewer filters.'
                : 'A moderator’s ruling enters the book when its game is over.'}
            </EmptyState>
          ) : (
            <RulingList rulings={items} action={isStaff ? makePair : undefined} />
          )
        }
      </Loaded>
      <LoadMore query={rulings} />
    </>
  );
}
