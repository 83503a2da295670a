import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { CATALOGUES, LANGUAGES } from '@tradecraft/contracts';
import { readdirSync, readFileSync } from 'node:fs';

const entries = (part, prefix = '') =>
  Object.entries(part).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : entries(value, `${prefix}${name}.`),
  );
const ENGLISH = new Map(entries(CATALOGUES.en));

/** Its parameters and tags, and the cases of each `select`. Plural forms are each language's own. */
function partsOf(text) {
  const within = (nodes) =>
    nodes.flatMap(({ type, value, options = {}, children = [] }) => {
      if (type === TYPE.literal || type === TYPE.pound) return [];
      const cases = type === TYPE.select ? Object.keys(options).map((name) => `${value}=${name}`) : [];
      const inner = [...children, ...Object.values(options).flatMap((option) => option.value)];
      return [type === TYPE.tag ? `<${value}>` : value, ...cases, ...within(inner)];
    });
  return [...new Set(within(parse(text)))].sort().join(' ');
}

function faultsIn(texts, english = ENGLISH) {
  const missing = [...english.keys()].filter((key) => !texts.has(key)).map((key) => `${key} is missing`);
  const wrong = [...texts].flatMap(([key, text]) => {
    if (!english.has(key)) return `${key} is not in the English catalogue`;
    if (/'[{<#]/.test(text)) return `${key} loses a parameter to an apostrophe`;
    const [has, needs] = [text, english.get(key)].map(partsOf);
    return has === needs ? [] : `${key} has [${has}] for [${needs}]`;
  });
  return [...missing, ...wrong];
}

test.each(LANGUAGES)('the catalogue for %s has every key, with the same parameters', (language) => {
  expect(faultsIn(new Map(entries(CATALOGUES[language])))).toEqual([]);
});

test('each kind of fault in a translation is named', () => {
  const english = new Map(Object.entries({ a: 'A', b: '{name} won', c: 'Of {name}' }));
  const french = new Map(Object.entries({ b: '{nom} a gagné', c: "D'{name}", d: 'D' }));
  expect(faultsIn(french, english)).toEqual([
    'a is missing',
    'b has [nom] for [name]',
    'c loses a parameter to an apostrophe',
    'd is not in the English catalogue',
  ]);
});

/** A key is used if the source holds it, or a template such as `term.mode.${mode}.name` that gives it. */
function unusedIn(source, keys) {
  const named = new Set(source.match(/(?<=['"`])[\w.-]+(?=['"`])/g));
  const templates = [...new Set(source.match(/(?<=`)\w+\.(?:[\w.-]|\$\{[^}]*\})+(?=`)/g))]
    .filter((template) => template.includes('${'))
    .map((template) => template.split(/\$\{[^}]*\}/).map((part) => part.replaceAll('.', '\\.')))
    .map((parts) => new RegExp(`^${parts.join('[^.]+')}$`));
  return keys.filter((key) => !named.has(key) && !templates.some((template) => template.test(key)));
}

test('every key is used', () => {
  const roots = ['dashboard', 'services/server', ...readdirSync('libs').map((lib) => `libs/${lib}`)];
  const source = roots
    .flatMap((root) => readdirSync(`${root}/src`, { recursive: true }).map((file) => `${root}/src/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/test\/|\/i18n\/en\/|^libs\/testing/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  expect(unusedIn(source, [...ENGLISH.keys()])).toEqual([]);
});

test('a key that nothing names is found', () => {
  const keys = ['a.one', 'a.two', 'b.red.name', 'b.red.text'];
  expect(unusedIn("t('a.one'); t(`b.${team}.name`)", keys)).toEqual(['a.two', 'b.red.text']);
});
