'use client';
import {
  type Allowance,
  ALLOWANCES,
  type ClueTrial,
  type Judgement,
  LIMITS,
  MAX_CLUE_LENGTH,
  type Verdict,
} from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, withSearch } from '../../api';
import {
  Board,
  Button,
  Field,
  Link,
  Page,
  Panel,
  Row,
  Select,
  Switch,
  TextArea,
  type Tone,
  useSettled,
} from '../../ui';
import { LeagueSelect, useLeagueScope } from '../leagues/shared/league-scope';
import { ALLOWANCE_TEXTS } from '../leagues/shared/rule-settings';
import { languageOptions } from '../packs/languages';
import { Findings } from './findings';
import styles from './referee.module.css';

const SAMPLE_BOARD =
  'mouse, heart, horseshoe, apple, night, break, theatre, garden, anchor, sparrow, candle, violin, island, pepper, rocket';
const SAMPLE_CLUES = ['mice', 'ear', 'snowshoe', 'Apfel', 'gardener', 'knight'];
const MOST_WORDS = 25;

const VERDICT_TEXTS: Record<Verdict, { title: string; tone: Tone; text: string }> = {
  valid: {
    title: 'Valid',
    tone: 'good',
    text: 'The referee found nothing. The other team can still challenge it.',
  },
  doubtful: { title: 'Doubtful', tone: 'brass', text: 'It may break a rule. People decide.' },
  invalid: { title: 'Invalid', tone: 'danger', text: 'In a game it is refused, with no penalty.' },
};

/** Commas, semicolons, tabs or lines part the words. Where there are none, spaces do. */
function wordsIn(text: string): string[] {
  const marks = /[,;\t\n，、،]/;
  return text
    .split(marks.test(text.trim()) ? marks : /\s/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function faultOf(board: string[]): string | undefined {
  if (board.length === 0) return 'Give at least one word.';
  if (board.length > MOST_WORDS)
    return `That is ${board.length} words, and a board has at most ${MOST_WORDS}.`;
  const long = board.findIndex((word) => [...word].length > LIMITS.cardWordLength);
  return long < 0 ? undefined : `Word ${long + 1} is longer than ${LIMITS.cardWordLength} characters.`;
}

function useTrial(trial: ClueTrial | null) {
  const typed = JSON.stringify(trial);
  const isSettled = useSettled(typed) === typed;
  return useQuery({
    queryKey: ['clue-trial', typed],
    queryFn: () => api.post<Judgement>('/clue-checks', trial),
    enabled: trial !== null && isSettled,
    gcTime: 0,
  });
}

function Answer({ judgement: { verdict, findings } }: { judgement: Judgement }) {
  const { title, tone, text } = VERDICT_TEXTS[verdict];
  return (
    <>
      <p data-tone={tone}>
        <b className={styles.verdict}>{title}</b> {text}
      </p>
      <Findings findings={findings} />
    </>
  );
}

export function RefereeScreen() {
  const league = useLeagueScope() ?? undefined;
  const [clue, setClue] = useState('');
  const [words, setWords] = useState(SAMPLE_BOARD);
  const [language, setLanguage] = useState('en');
  const [allow, setAllow] = useState<Allowance[]>([]);
  const board = wordsIn(words);
  const fault = faultOf(board);
  const isReady = clue.trim() !== '' && !fault;
  const { data: judgement, error } = useTrial(isReady ? { clue, board, language, allow, league } : null);

  return (
    <Page
      title="Try a clue"
      lead={
        <>
          The referee that checks clues in a game, on any words you like. It also applies the allowed and
          banned pairs in the <Link href={withSearch('/precedents', { league })}>book of precedents</Link>.
        </>
      }
      actions={<LeagueSelect none="Casual games" />}
    >
      <div className={styles.columns}>
        <Panel gap={3}>
          <Field
            label="Clue"
            value={clue}
            onChange={(event) => setClue(event.target.value)}
            error={error?.message}
            hint={`Up to ${MAX_CLUE_LENGTH} characters.`}
            dir="auto"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
          <div role="status" className={styles.answer}>
            {judgement && <Answer judgement={judgement} />}
            {!judgement && !error && (
              <p className="muted">
                {isReady ? 'Checking…' : (fault ?? 'Type a clue, and the verdict appears here.')}
              </p>
            )}
          </div>
          {words === SAMPLE_BOARD && (
            <Row role="group" aria-label="Examples">
              {SAMPLE_CLUES.map((sample) => (
                <Button key={sample} size="small" onClick={() => setClue(sample)}>
                  {sample}
                </Button>
              ))}
            </Row>
          )}
        </Panel>
        <div className={styles.board}>
          {board.length > 0 && (
            <Board
              game={{
                mode: 'classic',
                teams: [],
                pack: { language },
                cards: board.slice(0, MOST_WORDS).map((word) => ({ word, revealed: false })),
              }}
              selected={judgement?.findings.flatMap(({ card }) => card ?? [])}
            />
          )}
          <TextArea
            label="Uncovered words"
            hint={`Up to ${MOST_WORDS}, with commas between them or one a line.`}
            error={fault}
            value={words}
            onChange={(event) => setWords(event.target.value)}
            spellCheck={false}
          />
        </div>
        <Panel gap={2}>
          <Select
            label="Language of the game"
            options={languageOptions(language)}
            value={language}
            onChange={setLanguage}
          />
          <h2 className={`stamp muted ${styles.allow}`}>Also allow</h2>
          {ALLOWANCES.map((allowance) => (
            <Switch
              key={allowance}
              label={ALLOWANCE_TEXTS[allowance][0]}
              checked={allow.includes(allowance)}
              onChange={(on) =>
                setAllow(on ? [...allow, allowance] : allow.filter((each) => each !== allowance))
              }
            />
          ))}
        </Panel>
      </div>
    </Page>
  );
}
