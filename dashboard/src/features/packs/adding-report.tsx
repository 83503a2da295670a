import { type LeftOut, LIMITS } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { Button, FileChoices, LeftOutList, Notice } from '../../ui';
import type { Adding, Findings } from './use-adding';

const DUPLICATES_SHOWN = 12;

const couldBeCard = ({ reason, text }: LeftOut) =>
  reason !== 'sheet' && reason !== 'field' && [...text].length <= LIMITS.cardWordLength;

export function AddingReport({ findings, adding }: { findings: Findings; adding: Adding }) {
  const { cards, duplicates, problems, file, leftOut = [] } = findings;
  const unnamed = duplicates.length - DUPLICATES_SHOWN;
  const words = [
    ...duplicates.slice(0, DUPLICATES_SHOWN),
    ...(unnamed > 0 ? [t('packs.add.others', { count: unnamed })] : []),
  ];
  return (
    <>
      {cards.length + duplicates.length > 0 && (
        <Notice tone="good">
          {rich('packs.add.added', { count: cards.length })}{' '}
          {duplicates.length > 0 && t('packs.add.merged', { count: duplicates.length, words })}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="danger">
          <ul className="plain-list">
            {[...new Set(problems)].map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Notice>
      )}
      {file && <FileChoices {...findings} onChange={(choice) => void adding.addFile(file, choice, cards)} />}
      <LeftOutList
        parts={leftOut}
        action={(part) =>
          couldBeCard(part) && (
            <Button size="small" variant="quiet" onClick={() => adding.addLeftOut(part.text, findings)}>
              {t('packs.add.asCard')}
            </Button>
          )
        }
      />
    </>
  );
}
