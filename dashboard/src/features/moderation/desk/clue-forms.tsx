import { type CaseFile, CLUE_RULES, type GameView, MODE_INFO, type Ruleset } from '@tradecraft/contracts';
import { Select } from '../../../ui';
import { RULE_OPTIONS } from '../precedents/rule-options';
import { NoteField } from '../repairs/note-field';
import { VerdictForm } from './verdict-form';

const PENALTIES: Record<Ruleset['penalty'], string> = {
  cover: 'Their turn ends, and the other spymaster may cover an agent.',
  'end-turn': 'Their turn ends.',
  warning: 'They get a warning, and play goes on.',
};

function penaltyText({ mode, rules }: GameView): string {
  if (mode === 'duet') return 'It costs the players one turn.';
  return PENALTIES[MODE_INFO[mode].competitive ? rules.penalty : 'end-turn'];
}

const REMEDIES = [
  { value: '', label: 'The usual penalty' },
  { value: 'void', label: 'Void the game' },
  { value: 'award', label: 'Award the game to the other team' },
];

export function RulingForm({ file: { case: item, game } }: { file: CaseFile }) {
  const clue = game.clues.find(({ turn }) => turn === item.clue?.turn);
  if (!clue) return null;
  const wonCards = clue.guesses.some(({ identity }) => identity === clue.team || identity === 'agent');
  const ruling = { type: 'rule-on-clue', turn: clue.turn } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: 'Valid',
          key: 'v',
          effect: `The clue stands and play goes on.${item.team ? ' The challenge counts as failed.' : ''}`,
          order: (value) => ({ ...ruling, verdict: 'valid', note: value('note') || undefined }),
        },
        {
          label: 'Invalid',
          key: 'i',
          effect: penaltyText(game),
          fields: (
            <>
              <Select label="Rule broken" name="rule" options={RULE_OPTIONS} defaultValue={item.rule} />
              {wonCards && (
                <Select
                  label="Remedy"
                  name="remedy"
                  hint="The clue has won cards, so you may end the game instead."
                  options={REMEDIES.filter(
                    ({ value }) => value !== 'award' || MODE_INFO[game.mode].competitive,
                  )}
                />
              )}
            </>
          ),
          order: (value) => ({
            ...ruling,
            verdict: 'invalid',
            rule: CLUE_RULES.find((rule) => rule === value('rule')),
            remedy: (['void', 'award'] as const).find((remedy) => remedy === value('remedy')),
            note: value('note') || undefined,
          }),
        },
      ]}
    >
      <NoteField hint="Players can read it once the game is over." />
    </VerdictForm>
  );
}

/** For a held clue, or one that its spymaster asks about first. */
export function AnswerForm({ file: { case: item, game } }: { file: CaseFile }) {
  if (!item.clue) return null;
  const answer = { type: 'answer-question', turn: item.clue.turn, word: item.clue.word } as const;
  return (
    <VerdictForm
      game={game}
      verdicts={[
        {
          label: 'Allow',
          key: 'v',
          effect: `The clue ${item.kind === 'held-clue' ? 'is given at once' : 'may be given'}, and nobody can challenge it.`,
          order: () => ({ ...answer, allow: true }),
        },
        {
          label: 'Turn down',
          key: 'i',
          effect: 'The spymaster thinks of another clue. There is no penalty.',
          order: () => ({ ...answer, allow: false }),
        },
      ]}
    />
  );
}
