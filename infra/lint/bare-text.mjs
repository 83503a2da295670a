// Words on a screen come from the catalogue, so that every language has them.

/** Two words in a row, or a capitalised one. Codes, paths and class names have neither. */
const PROSE = /\p{L}{2}[,:;.’']? \p{L}|(^|\s)\p{Lu}\p{Ll}+(?=$|[\s.,:!?…])/u;
const LETTER = /\p{L}/u;

/** Whatever these hold is shown or read out, even a single word. */
const SPOKEN = new Set([
  'alt',
  'aria-label',
  'aria-valuetext',
  'hint',
  'label',
  'placeholder',
  'submit',
  'title',
]);
const TECHNICAL = new Set([
  'className',
  'style',
  'd',
  'transform',
  'rel',
  'accept',
  'autoComplete',
  'rootMargin',
]);
/** Their arguments are for the browser or for a programmer. */
const TECHNICAL_CALL = /^(Error|clsx|matchMedia|querySelector(All)?|closest|matches|useHotkeys)$/;
const ROUTE = /^(GET|POST|PUT|PATCH|DELETE) \//;
const KEY = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Home|End|Tab|Space|Backspace|Page(Up|Down))$/;
const CSS_SELECTOR = /\[[\w-]+=[^\]]*\]/;

/** @typedef {import('eslint').Rule.Node & Record<string, any>} Node */

/** @param {Node} node @returns {boolean} */
function isTechnical(node) {
  const { parent } = /** @type {{ parent: Node | null }} */ (node);
  if (!parent) return false;
  const type = String(parent.type);
  if (type === 'JSXAttribute') return TECHNICAL.has(parent.name.name);
  if (type === 'Property' && parent.key === node) return true;
  if (type === 'CallExpression' || type === 'NewExpression') {
    if (TECHNICAL_CALL.test(parent.callee.name ?? parent.callee.property?.name ?? '')) return true;
  }
  if (type === 'ExpressionStatement') return Boolean(parent.directive);
  if (type === 'TSLiteralType' || type === 'ImportDeclaration') return true;
  return !/Function|^JSXElement$/.test(type) && isTechnical(parent);
}

/** Whether the value goes on the screen as it is, past any `?:`, `&&` or `??`. @param {Node} node @returns {boolean} */
function isShown(node) {
  const { parent } = /** @type {{ parent: Node }} */ (node);
  const type = String(parent.type);
  if (type === 'JSXAttribute') return SPOKEN.has(parent.name.name);
  if (type === 'JSXElement' || type === 'JSXFragment') return true;
  const passesOn = ['JSXExpressionContainer', 'LogicalExpression', 'ConditionalExpression'].includes(type);
  return passesOn && isShown(parent);
}

/** @type {import('eslint').Rule.RuleModule} */
export const bareText = {
  meta: {
    type: 'problem',
    messages: {
      bare: 'Put "{{text}}" in the catalogue, and show it with t().',
      early: 'Call t() while rendering: at module level it would stay in the first language.',
    },
  },
  create(context) {
    /** @param {Node} node @param {string} text */
    function check(node, text) {
      const isProse =
        PROSE.test(text) && ![ROUTE, KEY, CSS_SELECTOR].some((code) => code.test(text)) && !isTechnical(node);
      if (isProse || (LETTER.test(text) && isShown(node)))
        context.report({ node, messageId: 'bare', data: { text: text.trim().slice(0, 40) } });
    }
    return {
      /** @param {Node} node */
      JSXText: (node) => check(node, node.value),
      Literal(node) {
        if (typeof node.value === 'string') check(node, node.value);
      },
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('0')),
      /** @param {Node} node */
      'CallExpression[callee.name=/^(t|rich|render)$/]:not(:function *)'(node) {
        context.report({ node, messageId: 'early' });
      },
    };
  },
};
