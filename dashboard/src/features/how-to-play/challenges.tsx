import { Check, Flag, Gavel, Pause, X } from 'lucide-react';
import { Grid } from '../../ui';
import styles from './how-to-play.module.css';

const STEPS = [
  {
    icon: <Flag />,
    title: 'Challenge',
    text: 'The other team names the rule that was broken. They can do so until the next clue is given.',
  },
  { icon: <Pause />, title: 'Play stops', text: 'The clocks wait. Cards that were revealed stay revealed.' },
  {
    icon: <Gavel />,
    title: 'A ruling',
    text: 'The spymaster can concede, or a moderator decides. If nobody does in time, the clue stands.',
  },
];

export function Challenges() {
  return (
    <>
      <ol className={`plain-list ${styles.flow}`}>
        {STEPS.map(({ icon, title, text }) => (
          <li key={title}>
            <span className={styles.mark}>{icon}</span>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ol>
      <Grid min="24rem" gap={3}>
        <div className={styles.outcome} data-tone="danger">
          <h3>
            <X /> If it is invalid
          </h3>
          The turn ends at once, and the other spymaster may cover one of their own agents for free.
        </div>
        <div className={styles.outcome} data-tone="good">
          <h3>
            <Check /> If it is valid
          </h3>
          Play goes on. A team that has lost two challenges can make no more in that game.
        </div>
      </Grid>
      <p className="muted">
        These are the standard rules, and a league can choose milder ones. In Duet and co-op you call your own
        fouls: one costs a turn in Duet, and ends the turn in co-op. A finished game never reopens, but in a
        league its result can be appealed.
      </p>
    </>
  );
}
