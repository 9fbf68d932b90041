import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { folderWith, LONG_PATH, levelText, until, whileHeld } from './windows.ts';

const PROGRAM = resolve('dist/cli/ricky.js');
const PACK = { 'Caves/level1.txt': levelText('One'), 'Caves/level2.txt': levelText('Two') };

function start(cwd, words) {
  const logs = ['out', 'err'].map((name) => join(folderWith(), name));
  const handles = logs.map((log) => openSync(log, 'w'));
  const child = spawn(process.execPath, [PROGRAM, ...words], { cwd, stdio: ['ignore', ...handles] });
  handles.forEach(closeSync);
  return { child, exit: once(child, 'exit'), said: () => logs.map((log) => readFileSync(log, 'utf8')) };
}

async function ricky(cwd, ...words) {
  const { exit, said } = start(cwd, words);
  const [[status], [stdout, stderr]] = [await exit, said()];
  assert.doesNotMatch(stderr, /^\s+at .*:\d+/m);
  return { status, stdout, stderr };
}

/** For a command that must succeed. */
async function answers(cwd, ...words) {
  const { status, stdout, stderr } = await ricky(cwd, ...words, '--json');
  assert.equal(status, 0, stdout + stderr);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const namesIn = (reports) => reports.map(({ name }) => name);

test('every subcommand reads and writes under a path of over 260 characters', async () => {
  const at = (name) => join(LONG_PATH, name);
  const cwd = folderWith({ [at('Caves/level1.txt')]: levelText('One').replaceAll('\n', '\r\n') });
  const [made] = await answers(cwd, 'generate', '--difficulty', 'easy', '--out', at('Caves'));
  assert.deepEqual(namesIn(await answers(cwd, 'check', at('Caves'))), ['One', made.name]);
  await answers(cwd, 'solve', at('Caves'), '--out', at('new/win.ricky'));
  assert.equal((await answers(cwd, 'play', at('new/win.ricky')))[0].outcome, 'won');
  await answers(cwd, 'render', at('Caves/level1.txt'), '--out', at('one.png'));
  assert.equal(readFileSync(join(cwd, at('one.png')), 'latin1').slice(1, 4), 'PNG');

  await answers(cwd, 'export', at('Caves'), '--out', at('game.zip'));
  const paths = Object.keys(unzipSync(readFileSync(join(cwd, at('game.zip')))));
  assert.ok(paths.includes('index.html') && !paths.join().includes('\\'), paths.join());

  await answers(cwd, 'snakes', '--players', 'Ann,Bob', '--auto', '--seed', '1', '--save', at('snakes.txt'));
  await answers(cwd, 'snakes', '--load', at('snakes.txt'));
  await answers(cwd, 'proximity', '--blue', 'easy', '--red', 'easy', '--seed', '1');
  assert.equal((await answers(cwd, 'roll', '--moves', 'R5'))[0].ticks, 5);
});

test('a name that Windows keeps for a device is refused as an output', async () => {
  const cwd = folderWith(PACK);
  for (const words of [
    ['solve', 'Caves', '--out', 'NUL'],
    ['solve', 'Caves', '--out', 'Caves:win.ricky'],
    ['render', 'Caves/level1.txt', '--out', 'con.png'],
    ['export', 'Caves', '--out', 'aux.zip'],
    ['export', 'Caves', '--out', 'why?\\game.zip'],
    ['generate', '--difficulty', 'easy', '--out', 'com1'],
    ['snakes', '--players', 'Ann,Bob', '--auto', '--save', 'saved.'],
  ]) {
    const { status, stderr } = await ricky(cwd, ...words);
    assert.deepEqual([status, readdirSync(cwd)], [1, ['Caves']], words.join(' '));
    assert.match(stderr, /Windows does not allow/);
  }
});

test('a level is not replaced through its name in other letters', async () => {
  const cwd = folderWith(PACK);
  assert.equal((await ricky(cwd, 'solve', 'CAVES', '--out', 'caves\\LEVEL1.TXT')).status, 2);
  assert.equal(readFileSync(join(cwd, 'Caves/level1.txt'), 'utf8'), levelText('One'));
});

for (const path of ['Caves', 'CAVES', 'caves\\Level1.TXT']) {
  test(`check --watch ${path} sees a save`, async (t) => {
    const cwd = folderWith(PACK);
    const { child, exit, said } = start(cwd, ['check', '--watch', path]);
    t.after(() => child.kill() && exit);
    await until(() => said()[0].includes('(One): beatable'));
    writeFileSync(join(cwd, 'Caves/level1.txt'), levelText('Saved'));
    await until(() => said()[0].includes('(Saved): beatable'));
  });
}

test("wildcards, which Windows' shells pass on as they are, name the files that match", async () => {
  const cwd = folderWith({ ...PACK, 'Caves/level10.TXT': levelText('Ten'), 'Caves/notes.md': '' });
  assert.deepEqual(namesIn(await answers(cwd, 'check', 'Caves\\*.txt')), ['One', 'Two', 'Ten']);
  assert.equal((await answers(cwd, 'solve', 'Caves/level?.txt')).length, 2);
  assert.match((await ricky(cwd, 'check', 'Caves\\*.csv')).stdout, /\*\.csv.*no such file/);
});

test('a file that another program holds is said to be held, and is left whole', async () => {
  const cwd = folderWith(PACK);
  const checked = await whileHeld(join(cwd, 'Caves/level1.txt'), () => ricky(cwd, 'check', 'Caves'));
  assert.equal(checked.status, 1);
  assert.match(checked.stdout, /level1.txt.*another program.*\(Two\): beatable/s);

  writeFileSync(join(cwd, 'one.png'), 'old');
  const drawn = await whileHeld(join(cwd, 'one.png'), () =>
    ricky(cwd, 'render', 'Caves/level1.txt', '--out', 'one.png'),
  );
  assert.match(drawn.stderr, /one.png.*another program/);
  assert.deepEqual([drawn.status, readFileSync(join(cwd, 'one.png'), 'utf8')], [1, 'old']);
  assert.deepEqual(readdirSync(cwd), ['Caves', 'one.png']);
});

test('a replay that another program holds is not called something else', async () => {
  const cwd = folderWith(PACK);
  const solve = () => ricky(cwd, 'solve', 'Caves', '--out', 'win.ricky');
  await solve();
  assert.ok(existsSync(join(cwd, 'win.ricky')));
  const { status, stderr } = await whileHeld(join(cwd, 'win.ricky'), solve);
  assert.match(stderr, /win.ricky.*another program/);
  assert.equal(status, 1);
});
