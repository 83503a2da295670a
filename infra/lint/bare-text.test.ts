import { Linter } from 'eslint';
import { bareText } from './bare-text.mjs';

const faultsIn = (code) =>
  new Linter()
    .verify(code, {
      languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
      plugins: { own: { rules: { bareText } } },
      rules: { 'own/bareText': 'error' },
    })
    .map(({ messageId }) => messageId);

test.each([
  '<p>waiting</p>',
  '<img alt="board" />',
  '<p>{isOpen ? "open" : t("x")}</p>',
  'toast("Your name is changed.")',
  'toast(`${count} games left`)',
  '({ label: "Archive" })',
])('%s is refused', (code) => {
  expect(faultsIn(`() => ${code}`)).toEqual(['bare']);
});

test.each([
  '<p className="stamp muted">{t("play.turn")} · {count}</p>',
  'request("POST /games", { body: { mode: "co-op" } })',
  'event.key === "Escape"',
  'new Error("The host is missing")',
])('%s is let through', (code) => {
  expect(faultsIn(`() => ${code}`)).toEqual([]);
});

test('a text is not looked up at module level', () => {
  expect(faultsIn('const TITLE = t("archive.title");')).toEqual(['early']);
});
