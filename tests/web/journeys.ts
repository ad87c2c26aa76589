/** The four things that the workbench is for, as a user does them. `run` is the command, in a scratch folder. */
import { expect } from 'vitest';
import { parse } from 'yaml';
import { EXAMPLE, type Visitor } from './visitor.js';

export type Command = (files: Record<string, string>, line: string) => Promise<string>;

export async function invent(user: Visitor, run: Command) {
  const { page, field, sees, region } = user;
  const odds = region('Exact odds');
  const meanOf = (row: number) => odds.getByRole('table').first().locator('tbody tr').nth(row).locator('strong');
  // 3 shots, each hitting 4 times in 6 for 3.5.
  await sees('7.00', meanOf(0));
  const chart = odds.locator('.picture svg').first();
  const drawn = await chart.innerHTML();

  await field('Damage a hit').fill('');
  await sees('A weapon that rolls to hit needs its damage.', region('Weapon'));
  await field('Damage a hit').pressSequentially('2d6');
  await sees('14.00', meanOf(0));
  await expect.poll(() => chart.innerHTML(), { timeout: 30_000 }).not.toBe(drawn);
  expect(await field('Damage a hit').evaluate((input) => input === document.activeElement)).toBe(true);
  // 2 dice, each worth 0.8 with rerolls.
  await field('Beside').selectOption('Class-2 beam');
  await sees('1.60', meanOf(1));

  // Two mounts, each 2 heavier, in a ship with 2 to spare. The odds go on, though the scenario is now wrong.
  await field('Mass').fill('6');
  await sees('2.33', odds);
  await user.tab('Ships');
  await sees('62 of 60');
  await sees('197');
  await field('Thrust').fill('2');
  await sees('56 of 60');
  await sees('185');
  await user.tab('Fleets');
  await region('Fleet navy').getByRole('button', { name: 'Add a ship' }).click();
  await region('Fleet navy').getByLabel('Ship', { exact: true }).last().selectOption('huron');
  // 4 Furious at 219, and a Huron at 167.
  await sees('1,043', region('Fleet navy'));

  await user.tab('YAML');
  await page.getByText('shots: 3').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nrelo');
  await page.getByRole('option', { name: 'reload' }).click();
  await page.keyboard.type('-1');
  await page.locator('.cm-lintRange-error', { hasText: 'reload: -1' }).waitFor();
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2');
  await sees('No mistakes');
  await user.tab('Weapons');
  await page.getByText('Arcs, ammunition and more').click();
  expect(await field('Turns to reload').inputValue()).toBe('2');

  const text = await user.save();
  expect(text).toBe(
    EXAMPLE.replace(/^(#.*\n)+/, '')
      .replace('damage: 1d6 # for each hit', 'damage: 2d6 # for each hit')
      .replace('mass: 4', 'mass: 6')
      .replace('shots: 3', 'shots: 3\n    reload: 2')
      .replace('thrust: 4', 'thrust: 2')
      .replace('furious: 4', 'furious: 4, huron: 1'),
  );
  expect(JSON.parse(await run({ 'scenario.yaml': text }, 'check scenario.yaml --json')).fleets.navy.points).toBe(1043);
}

export async function ask(user: Visitor, run: Command) {
  const { page, field, sees } = user;
  await user.start(EXAMPLE, 'Asking');
  const files = { 'scenario.yaml': await user.save() };
  await user.tab('Ask');

  await field('Fights').fill('1,000,000,000');
  await user.press('Fight');
  const widths: number[] = [];
  const interval = async () => {
    const [low, high] = /\(([\d.]+)% to ([\d.]+)%/.exec(await page.locator('.so-far li').first().innerText())!.slice(1);
    return widths.push(Number(high) - Number(low)) > 1 && widths.at(-1)! < widths[0];
  };
  await expect.poll(interval, { timeout: 60_000 }).toBe(true);
  await user.press('Stop');
  await sees('Stopped.');
  expect(await page.locator('.answered, .job').count()).toBe(0);

  const answer = await user.ask('Who wins?', 'Fight', () => field('Fights').fill('300'));
  expect(await user.save('Save JSON')).toBe(await run(files, 'run scenario.yaml --fights 300 --json'));
  await sees('trial wins more often than navy', answer);

  await user.tab('Weapons');
  await field('Cost').fill('13');
  await user.tab('Ask');
  await sees('Out of date.', answer);
  // Its fights are still those of the scenario as it was.
  await field('Fight 1 to 300').fill('301');
  await user.press('Replay');
  await sees('numbered 1 to 300');
  await user.press('Dismiss');
  await field('Fight 1 to 300').fill('7');
  await user.press('Replay');
  const replay = page.frameLocator('dialog iframe');
  await replay.getByRole('heading', { name: 'meeting, fight 7' }).waitFor();
  await replay.getByRole('button', { name: /Next/ }).click();
  expect(await user.save('Save page')).toBe(await run(files, 'replay scenario.yaml --fight 7 --html out'));
  await replay.getByRole('heading', { name: 'meeting, fight 7' }).click();
  // On a busy machine the key can arrive before the frame has the focus.
  const escaped = () => page.keyboard.press('Escape').then(() => page.locator('dialog').count());
  await expect.poll(escaped, { timeout: 30_000 }).toBe(0);
  await user.press('Undo');
  await answer.getByText('Out of date.').waitFor({ state: 'detached' });
}

const LEDGER =
  '# Our club\nformat: 1\ngame: full-thrust\nscenario: scenario.yaml\nrules:\n  lance: { status: blue } # since March\n';

export async function playtest(user: Visitor, run: Command) {
  const { field, sees, region } = user;
  await user.start(EXAMPLE, 'Playtesting', { 'ledger.yaml': LEDGER });
  await sees('Still in playtest: 1 rule', region('The board'));
  await sees('it has not been tested', region('Next steps'));

  await field('Your name').fill('<b>Ann</b>');
  await field('Its points').fill('lots');
  await user.press('Log the game');
  await user.page.locator('.trouble', { hasText: 'points' }).waitFor();
  await field('Its points').fill('600');
  await field('Opponent’s points').fill('650');
  await field('The side with the rule').selectOption('Lost');
  await user.press('Log the game');
  await sees('with 1 table game of');
  await user.drop('games.csv', 'rule;date;result\r\nlance;2025-03-01;win\r\n');
  await sees('with 2 table games of');

  await user.press('Promote');
  await sees('lance is not promoted.');
  await field('Reason').fill('We like it');
  await user.press('Promote');
  await sees('promoted to green by <b>Ann</b>, by override');
  await sees('Validated: 1 rule', region('The board'));

  const files = { 'scenario.yaml': await user.save(), 'ledger.yaml': await user.save('Save the ledger') };
  expect(files['ledger.yaml']).toMatch(/# Our club[^]*# since March/);
  expect(parse(files['ledger.yaml']).rules.lance.games[0]).toMatchObject({ points: 600, by: '<b>Ann</b>' });
  const [lance] = JSON.parse(await run(files, 'playtest status --json')).rules;
  expect(lance).toMatchObject({ status: 'green', games: { wins: 1, losses: 1 }, override: { reason: 'We like it' } });
}

const HERON = {
  name: 'Heron',
  mass: 100,
  hull: { points: 30, rows: 4 },
  systems: [{ name: 'drive', thrust: 4 }, { name: 'fireControl' }],
};

export async function keepAndShare(user: Visitor, run: Command) {
  const { page, field, sees } = user;
  await user.start(EXAMPLE, 'Sharing');
  await user.drop('heron.json', JSON.stringify(HERON));
  await sees('Added 1 ship');
  await field('Your ships').selectOption('Heron');
  // 100 for its mass, 60 for the hull, 40 for the drive and 4 for the firecon.
  await sees('204');
  const shared = await user.save();
  await user.press('Share link');
  const link = await field('Link').inputValue();

  await user.tab('Weapons');
  await field('Cost').fill('99');
  await page.reload();
  expect(await field('Cost').inputValue()).toBe('99');

  await page.goto(link);
  await sees('Opened the scenario in the link');
  expect(await user.save()).toBe(shared);
  expect([page.url(), await page.locator('.job').count()]).toEqual([user.address, 0]);
  await field('Scenario').selectOption({ index: 1 });
  expect(await field('Cost').inputValue()).toBe('99');

  await user.start(EXAMPLE.replace('fights: 20000', 'fights: 50\nreport: { prices: [] }'), 'Reporting');
  const report = await user.save('Report');
  expect(report === (await run({ 'scenario.yaml': await user.save() }, 'report scenario.yaml --out out'))).toBe(true);
  await user.press('Read it here');
  const inside = page.frameLocator('dialog iframe');
  await inside.getByRole('navigation').getByRole('link', { name: 'Designs' }).click();
  await expect.poll(() => inside.locator('html').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await user.press('Close');
}
