import { queryClient, request } from '../../../api';
import { t } from '../../../i18n';
import { Button, confirm, toast, useAction } from '../../../ui';

export const HiddenNote = () => <i className="muted">{t('repairs.hiddenNote')}</i>;

/** For whoever moderates the place where the note was written. */
export function HideNote({ id, hidden }: { id: string; hidden?: boolean }) {
  const change = hidden ? 'restore' : 'hide';
  const { run, busy } = useAction(async () => {
    const isSure = await confirm({
      title: t(`repairs.${change}Note.title`),
      body: t(`repairs.${change}Note.effect`),
      action: t(`repairs.${change}Note.label`),
      danger: !hidden,
    });
    if (!isSure) return;
    await request(`POST /notes/:id/${change}`, { params: { id }, body: {} });
    await queryClient.invalidateQueries();
    toast(t(`repairs.${change}Note.done`));
  });
  return (
    <Button size="small" busy={busy} onClick={() => run()}>
      {t(`repairs.${change}Note.label`)}…
    </Button>
  );
}
