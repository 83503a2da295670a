'use client';
import { t } from '../../i18n';
import { Button, Page, Row, Section } from '../../ui';
import { Challenges } from './challenges';
import { ClueQuiz } from './clue-quiz';
import { FirstTurn } from './first-turn';
import { Modes } from './modes';

export function HowToPlayScreen() {
  return (
    <Page title={t('howToPlay.title')} lead={t('howToPlay.lead')}>
      <FirstTurn />
      <Section title={t('howToPlay.modes.title')}>
        <Modes />
      </Section>
      <Section title={t('howToPlay.quiz.title')} lead={t('howToPlay.quiz.lead')}>
        <ClueQuiz />
        <Row>
          <Button href="/referee">{t('howToPlay.quiz.tryAClue')}</Button>
          <Button href="/precedents">{t('howToPlay.quiz.precedents')}</Button>
        </Row>
      </Section>
      <Section title={t('howToPlay.challenges.title')} lead={t('howToPlay.challenges.lead')}>
        <Challenges />
      </Section>
    </Page>
  );
}
