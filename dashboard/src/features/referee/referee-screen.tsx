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
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { request, withSearch } from '../../api';
import { language as pageLanguage, rich, t } from '../../i18n';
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
import { languageOptions } from '../packs/languages';
import { Findings } from './findings';
import styles from './referee.module.css';

const MOST_WORDS = 25;

const TONES: Record<Verdict, Tone> = { valid: 'good', doubtful: 'brass', invalid: 'danger' };

/** Commas, semicolons, tabs or lines part the words. Where there are none, spaces do. */
function wordsIn(text: string): string[] {
  const marks = /[,;\t\n，、،]/;
  return text
    .split(marks.test(text.trim()) ? marks : /\s/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function faultOf(board: string[]): string | undefined {
  if (board.length === 0) return t('referee.noWords');
  if (board.length > MOST_WORDS) return t('referee.tooManyWords', { count: board.length, most: MOST_WORDS });
  const long = board.findIndex((word) => [...word].length > LIMITS.cardWordLength);
  return long < 0 ? undefined : t('referee.longWord', { number: long + 1, most: LIMITS.cardWordLength });
}

function useTrial(trial: ClueTrial | null) {
  const typed = JSON.stringify(trial);
  const isSettled = useSettled(typed) === typed;
  return useQuery({
    queryKey: ['clue-trial', typed],
    queryFn: trial ? () => request('POST /clue-checks', { body: trial }) : skipToken,
    enabled: isSettled,
    gcTime: 0,
  });
}

function Answer({ judgement: { verdict, findings } }: { judgement: Judgement }) {
  return (
    <>
      <p data-tone={TONES[verdict]}>
        <b className={styles.verdict}>{t(`referee.verdict.${verdict}.title`)}</b>{' '}
        {t(`referee.verdict.${verdict}.text`)}
      </p>
      <Findings findings={findings} />
    </>
  );
}

export function RefereeScreen() {
  const league = useLeagueScope() ?? undefined;
  const [clue, setClue] = useState('');
  const [words, setWords] = useState(t('referee.sampleBoard'));
  const [language, setLanguage] = useState<string>(pageLanguage);
  const [allow, setAllow] = useState<Allowance[]>([]);
  const board = wordsIn(words);
  const fault = faultOf(board);
  const isReady = clue.trim() !== '' && !fault;
  const { data: judgement, error } = useTrial(isReady ? { clue, board, language, allow, league } : null);

  return (
    <Page
      title={t('referee.title')}
      lead={rich('referee.lead', {
        link: (content) => <Link href={withSearch('/precedents', { league })}>{content}</Link>,
      })}
      actions={<LeagueSelect none={t('referee.casual')} />}
    >
      <div className={styles.columns}>
        <Panel gap={3}>
          <Field
            label={t('referee.clue')}
            value={clue}
            onChange={(event) => setClue(event.target.value)}
            error={error?.message}
            hint={t('referee.clueHint', { most: MAX_CLUE_LENGTH })}
            dir="auto"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
          <div role="status" className={styles.answer}>
            {judgement && <Answer judgement={judgement} />}
            {!judgement && !error && (
              <p className="muted">{isReady ? t('referee.checking') : (fault ?? t('referee.empty'))}</p>
            )}
          </div>
          {words === t('referee.sampleBoard') && (
            <Row role="group" aria-label={t('referee.examples')}>
              {wordsIn(t('referee.sampleClues')).map((sample) => (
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
            label={t('referee.words')}
            hint={t('referee.wordsHint', { most: MOST_WORDS })}
            error={fault}
            value={words}
            onChange={(event) => setWords(event.target.value)}
            spellCheck={false}
          />
        </div>
        <Panel gap={2}>
          <Select
            label={t('referee.language')}
            options={languageOptions(language)}
            value={language}
            onChange={setLanguage}
          />
          <h2 className={`stamp muted ${styles.allow}`}>{t('referee.allow')}</h2>
          {ALLOWANCES.map((allowance) => (
            <Switch
              key={allowance}
              label={t(`leagues.rules.allowance.${allowance}.label`)}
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
