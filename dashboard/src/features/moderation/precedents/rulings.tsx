import { type ClueRule, type PastRuling } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  DialogButton,
  EmptyState,
  Loaded,
  LoadMore,
  Row,
  Select,
  useSearchField,
  useSearchParam,
} from '../../../ui';
import { PairForm } from './pair-form';
import { AddRemark, TakeBack } from './remark-tools';
import { ruleOptions } from './rule-options';
import { RulingList } from './ruling-list';

const verdictOptions = () =>
  [
    { value: '', label: t('precedents.anyVerdict') },
    { value: 'valid', label: t('precedents.verdict.valid') },
    { value: 'invalid', label: t('precedents.verdict.invalid') },
  ] as const;

export function Rulings({ league }: { league: string | null }) {
  const isStaff = useMe().isStaffIn(league);
  const [linked] = useSearchParam('q');
  const [q, search] = useSearchField(t('precedents.searchRulings'), linked ?? '');
  const [rule, setRule] = useState<ClueRule | ''>('');
  const [verdict, setVerdict] = useState<'valid' | 'invalid' | ''>('');
  const rulings = useRoutePages('GET /precedents', { query: { league, q, rule, verdict } });
  const isFiltered = Boolean(q || rule || verdict);

  const makePair = ({ clue, words, ruling }: PastRuling) => (
    <DialogButton
      size="small"
      heading={t('precedents.pairHeading')}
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
      {t('precedents.makePair')}
    </DialogButton>
  );
  const tools = {
    action: (ruling: PastRuling) => (
      <Row>
        <AddRemark kind="annotate" ruling={ruling} />
        {!ruling.overruled && <AddRemark kind="overrule" ruling={ruling} />}
        {!ruling.overruled && makePair(ruling)}
      </Row>
    ),
    remarkAction: (id: string, kind: 'overruling' | 'annotation') => <TakeBack id={id} kind={kind} />,
  };
  return (
    <>
      <Row>
        {search}
        <Select
          label={t('precedents.rule')}
          hideLabel
          options={[{ value: '', label: t('precedents.anyRule') }, ...ruleOptions()]}
          value={rule}
          onChange={setRule}
        />
        <Select
          label={t('precedents.verdictLabel')}
          hideLabel
          options={verdictOptions()}
          value={verdict}
          onChange={setVerdict}
        />
      </Row>
      <Loaded query={rulings}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={isFiltered ? t('precedents.noRulingMatches') : t('precedents.noRulings')}>
              {isFiltered ? t('precedents.fewerFilters') : t('precedents.noRulingsText')}
            </EmptyState>
          ) : (
            <RulingList rulings={items} {...(isStaff && tools)} />
          )
        }
      </Loaded>
      <LoadMore query={rulings} />
    </>
  );
}
