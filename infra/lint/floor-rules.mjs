// ESLint rules that hold the code to floors.mjs: by import, by bus message and by table.
import { dirname, resolve } from 'node:path';
import { mayUse, ownerOf, placeOf } from './places.mjs';

/** @typedef {import('eslint').Rule.RuleContext} Context */
/** @typedef {import('eslint').Rule.Node} Node */
/** @typedef {import('./places.mjs').Place} Place */

/**
 * @param {Record<string, string>} messages
 * @param {(context: Context, here: Place) => import('eslint').Rule.RuleListener} listen
 * @returns {import('eslint').Rule.RuleModule}
 */
const rule = (messages, listen) => ({
  meta: { type: 'problem', messages, schema: [] },
  create(context) {
    const here = placeOf(context.filename);
    return here ? listen(context, here) : {};
  },
});

/** The text of a string or a template, with `?` for each value in it. @param {import('estree').Node} node */
function textOf(node) {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw).join('?');
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : '';
}

/** @type {(context: Context, source: string) => Place | undefined} */
const importedFrom = ({ filename }, source) =>
  source.startsWith('.') ? placeOf(resolve(dirname(filename), source)) : undefined;

const IMPORTED = [
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > .source',
  'TSImportType Literal',
  'TSExternalModuleReference > Literal',
  'TSModuleDeclaration > Literal',
].join(', ');

const imports = rule(
  {
    undeclared: '{{feature}} is on no floor. Add it to infra/lint/floors.mjs.',
    upward:
      '{{feature}} may not import {{other}}, which is not below it. Declare a port, or move what they share down.',
    computed: 'Name the module in a plain string, so that its floor can be checked.',
  },
  (context, here) => ({
    Program(node) {
      if (here.depth === undefined)
        context.report({ node, messageId: 'undeclared', data: { feature: here.feature } });
    },
    /** @param {Node} node */
    [IMPORTED](node) {
      const source = textOf(node);
      if (node.type !== 'Literal') return context.report({ node, messageId: 'computed' });
      const there = importedFrom(context, source);
      // The command line starts the whole application, so the top floor may import what wires it.
      if (!there || mayUse(here, there) || (here.depth === 0 && there.depth === -1)) return;
      context.report({ node, messageId: 'upward', data: { feature: here.feature, other: there.feature } });
    },
  }),
);

/** A message is declared where it is handled. So sending one takes an import, which `imports` checks. */
const messages = rule(
  {
    foreign:
      '{{name}} belongs to {{other}}, so {{feature}} may not handle it. To answer a lower feature, provide its port.',
  },
  (context, here) => ({
    /** @param {import('estree').Identifier & Node} node */
    'CallExpression[callee.name=/^(Command|Query|Events)Handler$/] Identifier'(node) {
      const [definition] =
        context.sourceCode.scopeManager.scopes.find(({ type }) => type === 'module')?.set.get(node.name)
          ?.defs ?? [];
      if (definition?.type !== 'ImportBinding') return;
      const there = importedFrom(context, textOf(definition.parent.source));
      if (!there || there.feature === here.feature) return;
      context.report({
        node,
        messageId: 'foreign',
        data: { name: node.name, feature: here.feature, other: there.feature },
      });
    },
  }),
);

const READING_CALL = /^(selectFrom|from|using|table|\w+Join(Lateral)?)$/;
const WRITING_CALL = /^(insertInto|updateTable|deleteFrom|mergeInto|replaceInto|alterTable|dropTable)$/;

const NAME = String.raw`(?:only\s+)?(?:public\.)?"?\w+"?`;
const LIST = String.raw`(${NAME}(?:(?:\s+(?:as\s+)?\w+)?\s*,\s*${NAME})*)`;
const SQL_READ = new RegExp(String.raw`\b(?:from|join|using)\s+(?=${LIST})`, 'gi');
const SQL_WRITE = new RegExp(
  String.raw`\b(?:insert\s+into|merge\s+into|update|delete\s+from|truncate(?:\s+table)?|(?:alter|drop)\s+table(?:\s+if\s+exists)?)\s+(?=${LIST})`,
  'gi',
);
/** Of a string that has no `sql` tag, such as a migration's. */
const LOOKS_LIKE_SQL = /^\W*(select|insert|update|delete|with|truncate|merge|alter|drop)\s|\(select\s/;

/** @type {(text: string, pattern: RegExp) => string[]} */
const tablesIn = (text, pattern) =>
  [...text.matchAll(pattern)].flatMap(([, list = '']) =>
    list.split(',').map((item) => /\w+/.exec(item.replace(/\bonly\s|public\./i, ''))?.[0] ?? ''),
  );

const tables = rule(
  {
    read: '{{table}} belongs to {{other}}, which is not below {{feature}}. Declare a port.',
    write: 'Only {{other}} writes {{table}}. Ask it to.',
  },
  (context, here) => {
    /** @type {(node: Node, table: string, messageId: 'read' | 'write') => void} */
    function check(node, table, messageId) {
      const owner = ownerOf(table.toLowerCase());
      if (!owner || (messageId === 'write' ? owner.feature === here.feature : mayUse(here, owner))) return;
      context.report({ node, messageId, data: { table, feature: here.feature, other: owner.feature } });
    }

    /** How the code around a string uses it, if as the name of a table. @param {Node} node */
    function useOf(node) {
      const argument = node.parent?.type === 'ArrayExpression' ? node.parent : node;
      const { parent } = argument;
      if (parent?.type === 'Property')
        return 'name' in parent.key && parent.key.name === 'table' ? 'write' : undefined;
      if (parent?.type !== 'CallExpression' || parent.arguments[0] !== argument) return undefined;
      const { callee } = parent;
      const method =
        callee.type === 'MemberExpression' && 'name' in callee.property ? callee.property.name : '';
      return WRITING_CALL.test(method) ? 'write' : READING_CALL.test(method) ? 'read' : undefined;
    }

    return {
      /** @param {Node} node */
      'Literal, TemplateLiteral'(node) {
        const text = textOf(node);
        const use = useOf(node);
        if (use) return check(node, text.split(' ')[0] ?? '', use);
        if (node.parent?.type !== 'TaggedTemplateExpression' && !LOOKS_LIKE_SQL.test(text)) return;
        const written = tablesIn(text, SQL_WRITE);
        for (const table of written) check(node, table, 'write');
        for (const table of tablesIn(text, SQL_READ))
          if (!written.includes(table)) check(node, table, 'read');
      },
    };
  },
);

export const floorRules = { rules: { imports, messages, tables } };
