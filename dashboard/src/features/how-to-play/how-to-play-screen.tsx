'use client';
import { Button, Page, Row, Section } from '../../ui';
import { Challenges } from './challenges';
import { ClueQuiz } from './clue-quiz';
import { FirstTurn } from './first-turn';
import { Modes } from './modes';

export function HowToPlayScreen() {
  return (
    <Page title="How to play" lead="Say one word, and make your team think of three.">
      <FirstTurn />
      <Section title="Six ways to play">
        <Modes />
      </Section>
      <Section
        title="Is that clue allowed?"
        lead="A clue is one word, and it is about meaning. It may not be an uncovered word, or a form or part of one. Make your call on each of these, then open it."
      >
        <ClueQuiz />
        <Row>
          <Button href="/referee">Try a clue of your own</Button>
          <Button href="/precedents">Read past rulings</Button>
        </Row>
      </Section>
      <Section
        title="Challenging a clue"
        lead="The built-in referee stops plainly invalid clues before they are given. People decide the rest."
      >
        <Challenges />
      </Section>
    </Page>
  );
}
