import { Download, UserX } from 'lucide-react';
import { api, saveFile, sessionChanged } from '../../api';
import { Button, confirm, Row, Section, Stack, toast, useAction } from '../../ui';

const WARNING = {
  title: 'Erase you for good?',
  body: (
    <Stack gap={3}>
      <p>
        Your name, account, roles, chat lines, notes, packs and overlay links are removed, and you are signed
        out everywhere. <b>This cannot be undone.</b>
      </p>
      <p>
        Your games, clues and results stay, under a name like “Erased player 4821”. So do the cards of your
        packs.
      </p>
    </Stack>
  ),
  action: 'Erase me for good',
  danger: true,
};

export function YourData() {
  const download = useAction(() => saveFile('GET /me/data'));
  const erase = useAction(async () => {
    if (!(await confirm(WARNING))) return;
    await api.delete('/me');
    await sessionChanged();
    toast('You are erased and signed out.');
  });
  return (
    <Section
      title="Your data"
      lead="Take a copy of all that this server stores about you, or have it erased."
    >
      <Row>
        <Button icon={<Download />} busy={download.busy} onClick={() => download.run()}>
          Download my data
        </Button>
        <Button icon={<UserX />} busy={erase.busy} onClick={() => erase.run()}>
          Erase me
        </Button>
      </Row>
    </Section>
  );
}
