import {
  FORMAT_TEXTS,
  type StagePlan,
  TIE_BREAK_TEXTS,
  TIME_CAP_RULE,
  type TournamentView,
} from '@tradecraft/contracts';
import { Download, History, MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { API_ROOT } from '../../../api';
import { Button, Facts, Panel, plural, Row, Section } from '../../../ui';
import { CalendarButton, Prose } from '../../leagues/shared/parts';
import { RuleFacts } from '../../leagues/shared/rule-facts';
import { zoneName } from '../../leagues/shared/times';
import { outlooksOf } from '../builder/plans';

const EXPORTS = {
  'standings.csv': 'Standings CSV',
  'matches.csv': 'Matches CSV',
  'records.jsonl': 'Game records',
  'export.json': 'Everything as JSON',
};

function stageFacts(stage: StagePlan, timeZone: string): [string, ReactNode][] {
  const facts: [string, ReactNode][] = [
    ['Matches', stage.bestOf > 1 ? `Best of ${stage.bestOf}` : 'One game each'],
  ];
  if ('scoring' in stage) {
    const { win, draw, loss, bye = win, forfeit } = stage.scoring;
    facts.push(
      ['Points', `Win ${win}, draw ${draw}, loss ${loss}, bye ${bye}, forfeit ${forfeit}`],
      [
        'Tie-breaks',
        [...stage.tieBreaks.map((tieBreak) => TIE_BREAK_TEXTS[tieBreak].title), 'Seed'].join(', '),
      ],
    );
  }
  if (stage.schedule) {
    const { firstRound, every, unit } = stage.schedule;
    const step = every === 1 ? unit.slice(0, -1) : `${every} ${unit}`;
    // It is a time on the league's wall clock, so the reader's zone must not shift it.
    const first = new Date(`${firstRound}Z`).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone: 'UTC',
    });
    facts.push(['Rounds', `Every ${step} from ${first} (${zoneName(timeZone)})`]);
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
              {FORMAT_TEXTS[stage.format].text} {outlooks[index]}
            </p>
          </div>
          <Facts facts={stageFacts(stage, league.timeZone)} />
        </Panel>
      ))}
      <Panel>
        <h2>Rules</h2>
        <Facts
          facts={[
            ['Check-in', plan.checkIn ? 'Needed before the start' : 'None'],
            [
              'Grace period',
              plan.graceMinutes ? `${plural(plan.graceMinutes, 'minute')}, then a forfeit` : 'None',
            ],
            ['Time cap', plan.timeCapMinutes ? plural(plan.timeCapMinutes, 'minute') : 'None'],
          ]}
        />
        {plan.timeCapMinutes && <p className="muted">{TIME_CAP_RULE}</p>}
        <RuleFacts rules={tournament.rules} />
      </Panel>
      <Section title="Take it elsewhere">
        <Row>
          {Object.entries(EXPORTS).map(([file, label]) => (
            <Button key={file} icon={<Download />} href={`${API_ROOT}/tournaments/${id}/${file}`} download>
              {label}
            </Button>
          ))}
          <CalendarButton path={tournament.calendarPath} />
          <Button icon={<History />} href={`/archive?tournament=${id}`}>
            Replays
          </Button>
          <Button icon={<MonitorPlay />} href={`/venue?tournament=${id}`}>
            Venue screen
          </Button>
        </Row>
      </Section>
    </>
  );
}
