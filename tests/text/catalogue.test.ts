import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { t } from '../../app/text/catalogue.ts';
import english from '../../locales/en.json' with { type: 'json' };

/** Attributes and fields whose values a player reads or hears. */
const SHOWN = /^(aria-label|label|title|placeholder|alt|detail)$/;

const sources = ['app', 'renderer']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll('\\', '/')}`))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, code: readFileSync(file, 'utf8') }));

function* nodesIn(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node)) if (child && typeof child === 'object') yield* nodesIn(child);
}

/** The words that an expression spells out itself. */
function wordsOf(node) {
  if (node?.type === 'Literal' || node?.type === 'JSXText') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked);
  if (node?.type === 'JSXExpressionContainer') return wordsOf(node.expression);
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(wordsOf);
  return node?.type === 'LogicalExpression' ? wordsOf(node.right) : [];
}

function wordsShownBy(code, lang) {
  const shown = [...nodesIn(parseAst(code, { lang }))].flatMap((node) => {
    if (node.type === 'JSXElement' || node.type === 'JSXFragment') return node.children;
    if (node.type === 'CallExpression')
      return /^(tell|ask|isConfirmed|pickOne)$/.test(node.callee.name) ? node.arguments : [];
    const name = node.type === 'JSXAttribute' ? node.name.name : node.type === 'Property' && node.key.name;
    return SHOWN.test(name) ? [node.value] : [];
  });
  return shown.flatMap(wordsOf).filter((words) => /\p{L}{2}/u.test(words) && !(words in english));
}

test('every message is sound ICU, and the code uses it', () => {
  const code = [...sources.map((each) => each.code), readFileSync('scripts/start-plugin.ts', 'utf8')].join('\n');
  for (const message of Object.values(english)) new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
  const isUsed = (id) => [`'${id}'`, `"${id}"`, `\`${id.split('.')[0]}.$`].some((use) => code.includes(use));
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});

test('the window spells out no words of its own', () => {
  expect(wordsShownBy(`<p title="Hi">{a ? 'Yes' : t('common.ok')} there</p>`, 'tsx')).toEqual(['Yes', ' there', 'Hi']);
  const found = sources
    .filter(({ file }) => !file.startsWith('app/cli/') && !file.endsWith('.d.ts'))
    .flatMap(({ file, code }) => wordsShownBy(code, file.split('.').at(-1)).map((words) => `${file}: ${words}`));
  expect(found).toEqual([]);
});

test("plurals agree, and a player's text stays text", () => {
  const summary = (played) => t('tabletop.summary', { names: "{x} <b> '", played });
  expect([1, 2].map(summary)).toEqual(["{x} <b> ': 1 move", "{x} <b> ': 2 moves"]);
});
