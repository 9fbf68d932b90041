import { EXPORTED_ID, type ExportedGame } from '../game/exported-game.ts';
import { language, t } from '../text/catalogue.ts';
import { CONTENT_POLICY } from './content-policy.ts';
import type { GameKit } from './game-kit.ts';

/** The index.html of an exported game. */
export function exportedPage(game: ExportedGame, { script, styles }: GameKit): string {
  const { name, author, about } = game.pack;
  // Without a "<", nothing in the data can end its element or open a comment.
  const data = JSON.stringify(game).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escaped(name)}</title>
    <meta name="author" content="${escaped(author)}">
    <meta name="description" content="${escaped(about)}">
    <link rel="icon" href="./icon.png">
    ${styles.map((path) => `<link rel="stylesheet" crossorigin href="./${path}">`).join('')}
    <script type="module" src="./${script}"></script>
    <script type="application/json" id="${EXPORTED_ID}">${data}</script>
  </head>
  <body>
    <p class="unserved">${escaped(t('publish.unserved'))}</p>
    <div class="not-started" role="alert" hidden><p>${escaped(t('start.not-started'))}</p></div>
  </body>
</html>
`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
