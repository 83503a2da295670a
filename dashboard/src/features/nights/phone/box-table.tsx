'use client';
import { COLOURS } from '@tradecraft/contracts';
import { useState } from 'react';
import { rich, t } from '../../../i18n';
import { type ButtonProps, DialogButton, Form, Notice, Row, Stack, TextArea, Timer } from '../../../ui';
import { sendToNight } from '../live';
import { OrderButton, otherColour, outcomeText, sideName } from '../parts';
import { ReportForm } from '../report-form';
import { KeyCard } from './key-card';
import { SitDown, type TableProps } from './sit-down';

const CARDS = 25;

/** Spaces part the words only if commas and lines leave too few, since a card may read ICE CREAM. */
function wordsIn(text: string): string[] {
  const split = (between: RegExp) =>
    text
      .split(between)
      .map((word) => word.trim())
      .filter(Boolean);
  const [listed, spaced] = [split(/[,;\n\t]/), split(/[,;\s]/)];
  return listed.length === CARDS || (/[,;]/.test(text) && spaced.length !== CARDS) ? listed : spaced;
}

function WordsForm({ night, game, onDone }: TableProps & { onDone: () => void }) {
  const [text, setText] = useState('');
  const words = wordsIn(text);
  return (
    <Form
      submit={t('nights.box.useWords')}
      onSubmit={() => sendToNight(night, { type: 'type-words', game, words }).then(onDone)}
    >
      <p>{t('nights.box.tapAlongText')}</p>
      <TextArea
        label={t('nights.box.words')}
        hint={t('nights.box.wordsHint', { count: words.length })}
        rows={6}
        required
        autoCapitalize="characters"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Form>
  );
}

function ReportButton({
  at: { night, game, seat },
  ...button
}: Omit<ButtonProps, 'content'> & { at: TableProps }) {
  return (
    <DialogButton
      heading={t('nights.box.report')}
      content={(close) => (
        <ReportForm
          table={seat.table}
          send={(report) => sendToNight(night, { type: 'report', game, report }).then(close)}
        />
      )}
      {...button}
    />
  );
}

function Reports(at: TableProps) {
  const { night, game, seat } = at;
  const { table, colour } = seat;
  const [own, theirs] = [table.reports[colour], table.reports[otherColour(colour)]];
  return (
    <Stack gap={3}>
      {COLOURS.map((side) => {
        const report = table.reports[side];
        return (
          report && (
            <Notice key={side} tone={side}>
              {t('nights.table.said', { side: sideName(table, side), report: outcomeText(table, report) })}
            </Notice>
          )
        );
      })}
      <p>
        {own && (theirs ? t('nights.box.disputed') : t('nights.box.waiting'))}{' '}
        {table.standsAt && rich('nights.box.stands', { time: <Timer to={table.standsAt} /> })}
      </p>
      <Row>
        {theirs && !own && (
          <OrderButton variant="primary" night={night} order={{ type: 'report', game, report: theirs }}>
            {t('nights.box.confirm')}
          </OrderButton>
        )}
        <ReportButton at={at}>{own ? t('nights.box.changeReport') : t('nights.box.differ')}</ReportButton>
      </Row>
    </Stack>
  );
}

export function BoxTable(at: TableProps) {
  const { table, key } = at.seat;
  if (table.state === 'reported' || table.state === 'disputed') return <Reports {...at} />;
  const mayType = !table.tapsAlong || table.state === 'gathering';
  return (
    <Stack>
      <p>{table.tapsAlong ? t('nights.box.typed') : t('nights.box.lay')}</p>
      {table.tapsAlong && <SitDown {...at} />}
      {key && <KeyCard key={at.game} identities={key} />}
      <Row>
        <ReportButton at={at} variant={key || table.tapsAlong ? 'secondary' : 'primary'}>
          {t('nights.box.report')}
        </ReportButton>
        {mayType && (
          <DialogButton
            heading={t('nights.box.tapAlong')}
            content={(close) => <WordsForm {...at} onDone={close} />}
          >
            {table.tapsAlong ? t('nights.box.retype') : t('nights.box.tapAlong')}
          </DialogButton>
        )}
      </Row>
    </Stack>
  );
}
