import type { MergePlan } from '@tradecraft/contracts';
import { render, t } from '../../i18n';
import { CardChoice, confirm, Notice } from '../../ui';

/** A guest who is replaced in their only browser has no way back. */
export const confirmLeaving = (name: string) =>
  confirm({
    title: t('account.merger.leaveTitle', { name }),
    body: t('account.merger.leaveWarning', { name }),
    action: t('account.merger.leave', { name }),
    danger: true,
  });

export type Choice = 'merge' | 'switch';

interface MergeChoiceProps {
  plan: MergePlan;
  /** Whose link it is. */
  name: string;
  /** Who is signed in. */
  me: string;
  value: Choice | undefined;
  onChange: (choice: Choice) => void;
}

/** Asks whether a link's person and whoever is signed in are one, or says why they can't be. */
export function MergeChoice({ plan, name, me, value, onChange }: MergeChoiceProps) {
  const { from, into, brings, signsOut, obstacles } = plan;
  const switching = t('account.merger.otherText', { name, me });
  if (obstacles.length > 0) {
    return (
      <>
        {obstacles.map(({ text, message }) => (
          <Notice key={text}>{render(message)}</Notice>
        ))}
        <p>{t('account.merger.ifSwitched', { me })}</p>
      </>
    );
  }
  return (
    <>
      <CardChoice
        label={t('account.merger.question', { name })}
        options={[
          { value: 'merge', title: t('account.merger.same'), text: t('account.merger.sameText', { into }) },
          { value: 'switch', title: t('account.merger.other'), text: switching },
        ]}
        value={value}
        onChange={onChange}
      />
      {value !== 'switch' && brings.length > 0 && (
        <div>
          <p>{t('account.merger.moves', { from, into })}</p>
          <ul>
            {brings.map(({ text, message }) => (
              <li key={text}>{render(message)}</li>
            ))}
          </ul>
        </div>
      )}
      {value === 'merge' && signsOut > 0 && (
        <Notice>{t('account.merger.signsOut', { from, count: signsOut })}</Notice>
      )}
    </>
  );
}
