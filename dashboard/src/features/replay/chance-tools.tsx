import type { GameView, ReplayStep } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Button, DialogButton, Table } from '../../ui';
import { chanceText, graphTitle } from '../analysis/wording';
import { moveText } from './move-text';
import styles from './race-chart.module.css';

interface ChanceToolsProps {
  game: GameView;
  steps: readonly ReplayStep[];
  chances: readonly number[];
  current: number;
  showsAgents: boolean;
  onShowAgents: (shown: boolean) => void;
}

/** Under the graph: the chance at this move, the graph in words, and the way to the agents' race and back. */
export function ChanceTools({ game, steps, chances, current, showsAgents, onShowAgents }: ChanceToolsProps) {
  const title = graphTitle(game);
  const asText = () => (
    <Table
      caption={title}
      rows={steps}
      rowKey={(_, move) => move}
      highlight={(step) => step === steps[current]}
      columns={[
        { header: t('analysis.graph.move'), numeric: true, cell: (_, move) => move },
        { header: t('analysis.graph.what'), cell: (step) => moveText(step).text },
        { header: title, cell: (_, move) => chanceText(game, chances[move] ?? 0) },
      ]}
    />
  );
  return (
    <div className={styles.tools}>
      <b>{chanceText(game, chances[current] ?? 0)}</b>
      <Button size="small" variant="quiet" onClick={() => onShowAgents(!showsAgents)}>
        {showsAgents ? t('analysis.graph.showChance') : t('analysis.graph.showAgents')}
      </Button>
      <DialogButton size="small" variant="quiet" heading={title} content={asText}>
        {t('analysis.graph.asText')}
      </DialogButton>
    </div>
  );
}
