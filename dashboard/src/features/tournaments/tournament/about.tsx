import { MINUTE_MS, MINUTES_A_DAY, type StagePlan, type TournamentView } from '@tradecraft/contracts';
import { Download, History, MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { hrefOf } from '../../../api';
import { listOf, locale, t } from '../../../i18n';
import { Button, durationInWords, Facts, Panel, Row, Section } from '../../../ui';
import { CalendarButton, Prose } from '../../leagues/shared/parts';
import { RuleFacts } from '../../leagues/shared/rule-facts';
import { zoneName } from '../../leagues/shared/times';
import { outlooksOf } from '../builder/plans';

const EXPORTS = [
  ['standings.csv', 'standings'],
  ['matches.csv', 'matches'],
  ['records.jsonl', 'records'],
  ['export.json', 'everything'],
] as const;

function stageFacts(stage: StagePlan, timeZone: string): [string, ReactNode][] {
  const facts: [string, ReactNode][] = [
    [t('tournaments.about.matches'), t('matches.length', { games: stage.bestOf })],
  ];
  if ('scoring' in stage) {
    const { win, draw, loss, bye = win, forfeit } = stage.scoring;
    facts.push(
      [t('tournaments.about.points'), t('tournaments.about.scoring', { win, draw, loss, bye, forfeit })],
      [
        t('tournaments.about.tieBreaks'),
        listOf([
          ...stage.tieBreaks.map((tieBreak) => t(`term.tieBreak.${tieBreak}.title`)),
          t('tournaments.about.seed'),
        ]),
      ],
    );
  }
  if (stage.schedule) {
    const { firstRound, every, unit, windowMinutes } = stage.schedule;
    // It is a time on the league's wall clock, so the reader's zone must not shift it.
    const first = new Date(`${firstRound}Z`).toLocaleString(locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone: 'UTC',
    });
    facts.push([
      t('tournaments.about.rounds'),
      t(`tournaments.about.every.${unit}`, { every, first, zone: zoneName(timeZone) }),
    ]);
    if (windowMinutes) {
      const scale = windowMinutes % MINUTES_A_DAY === 0 ? 'days' : 'minutes';
      const length = windowMinutes / (scale === 'days' ? MINUTES_A_DAY : 1);
      facts.push([
        t('arranging.plan.window'),
        `${t(`arranging.plan.windowFact.${scale}`, { length })}. ${t('arranging.window.rule')}`,
      ]);
    }
  }
  return facts;
}

export function About({ tournament }: { tournament: TournamentView }) {
  const { id, plan, league, description } = tournament;
  const outlooks = outlooksOf(plan.stages, tournament.teams);
  return (
    <>
      {description && <Prose text={description} />}
      {plan.stages.map((stage, index) => (
        <Panel key={index}>
          <div>
            <h2>{tournament.stages[index]?.name}</h2>
            <p className="muted">
              {t(`term.format.${stage.format}.text`)} {outlooks[index]}
            </p>
          </div>
          <Facts facts={stageFacts(stage, league.timeZone)} />
        </Panel>
      ))}
      <Panel>
        <h2>{t('tournaments.about.rules')}</h2>
        <Facts
          facts={[
            [
              t('tournaments.about.checkIn'),
              plan.checkIn ? t('tournaments.about.neededBeforeStart') : t('tournaments.about.none'),
            ],
            [
              t('tournaments.about.gracePeriod'),
              plan.graceMinutes
                ? t('tournaments.about.grace', { time: durationInWords(plan.graceMinutes * MINUTE_MS) })
                : t('tournaments.about.none'),
            ],
            [
              t('tournaments.about.timeCap'),
              plan.timeCapMinutes
                ? durationInWords(plan.timeCapMinutes * MINUTE_MS)
                : t('tournaments.about.none'),
            ],
          ]}
        />
        {plan.timeCapMinutes && <p className="muted">{t('term.timeCapRule')}</p>}
        <RuleFacts rules={tournament.rules} />
      </Panel>
      <Section title={t('tournaments.about.downloadShare')}>
        <Row>
          {EXPORTS.map(([file, name]) => (
            <Button
              key={file}
              icon={<Download />}
              href={hrefOf(`GET /tournaments/:id/${file}`, { params: { id } })}
              download
            >
              {t(`tournaments.about.file.${name}`)}
            </Button>
          ))}
          <CalendarButton path={tournament.calendarPath} />
          <Button icon={<History />} href={`/archive?tournament=${id}`}>
            {t('tournaments.about.archive')}
          </Button>
          <Button
            icon={<MonitorPlay />}
            href={tournament.night ? `/nights/${id}/screen` : `/venue?tournament=${id}`}
          >
            {t('tournaments.about.venueScreen')}
          </Button>
        </Row>
      </Section>
    </>
  );
}
