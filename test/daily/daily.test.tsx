import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  DailyMaze,
  dailyOptions,
  encodeMaze,
  generateMaze,
  parseMaze,
  solveTurns,
  useGameButton,
  zhCN,
} from 'react-maze-kit';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { addDays } from '../../src/core/days';
import { historyFor } from '../../src/daily/history';
import { minutesLeftOfDay } from '../../src/daily/useCalendar';
import { button, key, part, press, status, steer, wait } from '../support/dom';
import { KEYS } from '../support/games';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const SHORT = { grid: parseMaze('S.G') };
const PROPS = { storageKey: 'd', timeZone: 'UTC', getOptions: () => SHORT };

const at = (moment) => vi.setSystemTime(Date.parse(moment));
const open = (props) => render(<DailyMaze {...PROPS} {...props} />, { reactStrictMode: true });
const stats = () => part('status').textContent.trim();
const stored = (name = 'd/history') => JSON.parse(localStorage.getItem(name)).days;
const week = () =>
  within(screen.getByRole('list', { name: 'This week' }))
    .getAllByRole('listitem')
    .map(({ dataset }) => dataset.outcome);
function win() {
  press('Start');
  wait(41_000);
  steer('right', 'right');
}
function winOn(day, props) {
  at(`${day}T12:00Z`);
  const view = open(props);
  win();
  return view;
}
function giveUp() {
  press('Give up');
  fireEvent.click(within(part('dialog')).getByRole('button', { name: 'Give up' }));
}
function pick(name) {
  press('Archive');
  press(name);
}

beforeEach(() => void vi.useFakeTimers({ now: Date.parse('2027-05-07T16:48Z') }));

test('one line gives the date, the covered maze of the day, and a result with its day', () => {
  at('2027-05-03T16:48Z');
  const onWin = vi.fn();
  open({ getOptions: undefined, name: 'gazette', onWin });
  expect([stats(), part('walls')]).toEqual(['Monday, May 3 Streak 0', null]);
  press('Start');
  const grid = generateMaze(dailyOptions('2027-05-03', { name: 'gazette' }));
  for (const turn of solveTurns(grid)) key(KEYS[turn]);
  const [[result]] = onWin.mock.calls;
  expect([result.day, encodeMaze(result.grid)]).toEqual(['2027-05-03', encodeMaze(grid)]);
  expect(stats()).toBe('Monday, May 3 Streak 1');
  expect(part('dialog')).toHaveTextContent('Next maze in 7 h 12 min');
  wait(13 * MINUTE);
  expect(part('dialog')).toHaveTextContent('Next maze in 6 h 59 min');
});

test("getOptions gets the day's seed unless it gives one, and may leave a day to the default", () => {
  const onStart = vi.fn();
  at('2027-05-03T12:00Z');
  for (const [number, options] of [{ size: 5 }, { size: 5, seed: 'own' }, undefined].entries()) {
    const view = open({ storageKey: `d${number}`, name: 'n', getOptions: () => options, onStart });
    press('Start');
    view.unmount();
  }
  expect(onStart.mock.calls.map(([{ seed }]) => seed)).toEqual([
    'n/2027-05-03',
    'own',
    dailyOptions('2027-05-03', { name: 'n' }).seed,
  ]);
});

test.each([
  [{ timeZone: 'Mars/Olympus' }, 'timeZone must be the name of a time zone'],
  [{ storageKey: undefined }, 'storageKey must be a string'],
  [{ lang: 'en_US' }, 'lang must be a language tag'],
  [{ getOptions: () => ({ size: 0 }) }, 'size must be'],
  [{ getOptions: () => 5 }, 'What getOptions returns must be an object'],
  [{ getOptions: async () => ({}) }, 'not a promise'],
])('%o shows an error in place, and recovers', (props, message) => {
  const onError = vi.fn();
  const view = open({ ...props, onError });
  expect(part('error')).toHaveTextContent(message);
  expect(onError).toHaveBeenCalledOnce();
  view.rerender(<DailyMaze {...PROPS} />);
  expect(status()).toBe('ready');
});

test('a day whose options are refused stores nothing of what lies under the error', () => {
  const view = open();
  press('Start');
  const keys = Object.keys(localStorage);
  view.rerender(<DailyMaze {...PROPS} getOptions={() => 5} />);
  view.unmount();
  expect(Object.keys(localStorage)).toEqual(keys);
});

test("a button of the host's opens the archive", () => {
  const Own = () => <button {...useGameButton('archive').props}>Earlier days</button>;
  open({ children: <Own /> });
  press('Earlier days');
  expect(screen.getByRole('dialog', { name: 'Archive' })).toBeVisible();
});

test('paused before Start keeps the date, and offers nothing to give up', () => {
  open({ paused: true });
  expect([stats(), screen.queryByRole('button', { name: 'Give up' })]).toEqual([
    'Friday, May 7 Streak 0',
    null,
  ]);
});

test.each([
  [
    'storage is full',
    () => {
      pick('Thursday, May 6: not played');
      press('Today’s maze');
    },
  ],
  [
    'its options change',
    (view) =>
      view.rerender(<DailyMaze {...PROPS} getOptions={() => ({ ...SHORT, timeLimitMs: HOUR })} />),
  ],
])('a day that was begun has no second Start, though %s', (cause, comeBack) => {
  if (cause.startsWith('storage'))
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(expect.unreachable);
  const view = render(<DailyMaze {...PROPS} />);
  press('Start');
  wait(MINUTE);
  comeBack(view);
  steer('right', 'right');
  expect(part('dialog')).toHaveTextContent(/You won!.*1:00/);
});

describe('the streak', () => {
  test('counts the days won in a row, over 29 February, and ends at a missed day or a loss', () => {
    for (const day of ['2028-02-26', '2028-02-28', '2028-02-29']) winOn(day).unmount();
    const view = winOn('2028-03-01');
    expect([stats(), week()]).toEqual([
      'Wednesday, March 1 Streak 3',
      ['won', 'won', 'won', ...Array(4).fill('unplayed')],
    ]);
    view.unmount();
    at('2028-03-02T08:00Z');
    open();
    expect(stats()).toContain('Streak 3');
    press('Start');
    giveUp();
    expect([stats(), week()[3]]).toEqual(['Thursday, March 2 Streak 0', 'lost']);
  });

  test('is not mended from the archive, even by an attempt that began on its day', () => {
    winOn('2027-05-04').unmount();
    at('2027-05-05T12:00Z');
    const begun = open();
    press('Start');
    begun.unmount();
    winOn('2027-05-07');
    pick('Thursday, May 6: not played');
    expect(part('dialog')).toHaveTextContent('A past day does not count');
    win();
    pick('Wednesday, May 5: begun');
    steer('right', 'right');
    expect(week().slice(1, 5)).toEqual(['won', 'won-late', 'won-late', 'won']);
    press('Today’s maze');
    expect([stats(), status()]).toEqual(['Friday, May 7 Streak 1', 'won']);
  });

  test("is not mended by setting the device's date back", () => {
    for (const day of ['2027-05-04', '2027-05-07', '2027-05-05', '2027-05-06'])
      winOn(day).unmount();
    at('2027-05-07T13:00Z');
    open();
    expect(stats()).toContain('Streak 1');
  });

  test('survives a flight west and back, which gives no second try', () => {
    at('2027-05-06T03:00Z');
    const first = open({ timeZone: 'Asia/Tokyo' });
    win();
    wait(14 * HOUR);
    win();
    expect(stats()).toBe('Friday, May 7 Streak 2');
    first.unmount();
    open({ timeZone: 'America/Los_Angeles' });
    expect([stats(), status()]).toEqual(['Thursday, May 6 Streak 2', 'won']);
    wait(15 * HOUR);
    expect([stats(), status()]).toEqual(['Friday, May 7 Streak 2', 'won']);
  });
});

describe('midnight', () => {
  test.each([false, true])(
    'leaves an attempt alone, which counts for its own day (reload: %s)',
    (reloads) => {
      at('2027-05-07T23:59Z');
      const onWin = vi.fn();
      const view = open({ onWin });
      press('Start');
      steer('right');
      wait(3 * MINUTE);
      if (reloads) view.unmount();
      if (reloads) open({ onWin });
      steer('right');
      wait(5 * MINUTE);
      expect(onWin.mock.calls).toMatchObject([[{ day: '2027-05-07', elapsedMs: 3 * MINUTE }]]);
      expect(stats()).toBe('Friday, May 7 Streak 1');
      press('Today’s maze');
      expect([stats(), status()]).toEqual(['Saturday, May 8 Streak 1', 'ready']);
    },
  );

  test('brings the next maze to a tab that was left open', () => {
    winOn('2027-05-07');
    wait(12 * HOUR);
    expect([stats(), status()]).toEqual(['Saturday, May 8 Streak 1', 'ready']);
  });

  test("in sleep is noticed on return, and at the latest by Start, which then spares yesterday's maze", () => {
    open();
    wait(0);
    at('2027-05-08T07:00Z');
    fireEvent(window, new Event('pageshow'));
    expect(stats()).toContain('May 8');
    at('2027-05-09T07:00Z');
    press('Start');
    expect([stats(), status(), localStorage.length]).toEqual([
      'Sunday, May 9 Streak 0',
      'ready',
      0,
    ]);
  });

  test.each([false, true])(
    'an attempt that was abandoned yesterday makes way for today (reload: %s)',
    (reloads) => {
      const view = open();
      press('Start');
      if (reloads) view.unmount();
      at('2027-05-08T07:00Z');
      if (reloads) open();
      wait(MINUTE);
      expect([stats(), status()]).toEqual(['Saturday, May 8 Streak 0', 'ready']);
    },
  );

  test.each([
    ['2027-03-27T23:00Z', 'Europe/Berlin', 23 * 60],
    ['2027-10-30T22:00Z', 'Europe/Berlin', 25 * 60],
    ['2027-09-05T03:30Z', 'America/Santiago', 30],
    ['2027-05-07T18:14:59Z', 'Asia/Kathmandu', 1],
  ])('at %s in %s is %i minutes away', (moment, timeZone, minutes) => {
    expect(minutesLeftOfDay(Date.parse(moment), timeZone)).toBe(minutes);
  });
});

describe('the archive', () => {
  test('opens no future day, by button or by key', () => {
    open();
    act(() => part('board').focus());
    pick('Saturday, May 8: not played');
    press('Next month');
    const today = button('Friday, May 7: not played');
    act(() => today.focus());
    for (const name of ['ArrowRight', 'ArrowDown']) key(name, {}, today);
    expect(today).toHaveFocus();
    key('ArrowUp', {}, today);
    expect(button('Friday, April 30: not played')).toHaveFocus();
    key('Escape', {}, document.activeElement);
    expect([stats(), part('dialog').getAttribute('aria-label')]).toEqual([
      'Friday, May 7 Streak 0',
      'Daily maze',
    ]);
  });

  test('does not stop the clock of an attempt, or give another', () => {
    open();
    press('Start');
    pick('Thursday, May 6: not played');
    wait(MINUTE);
    press('Today’s maze');
    expect([status(), stats()]).toEqual(['playing', '0 moves 1:00']);
  });

  test('an attempt at a past day is still there after a reload', () => {
    const view = open();
    pick('Monday, May 3: not played');
    press('Start');
    view.unmount();
    wait(MINUTE);
    open();
    steer('right', 'right');
    expect(stored()['2027-05-03']).toEqual(['won-late', 2, MINUTE, 3]);
  });

  test('shows the result of a day whose attempt has been cleared away, and no Start', () => {
    winOn('2027-05-01').unmount();
    winOn('2027-05-20');
    expect(Object.keys(localStorage).filter((name) => name.includes('05-01'))).toEqual([]);
    pick('Saturday, May 1: won');
    expect(part('dialog')).toHaveTextContent(/You won!2 moves.*0:41/);
    expect([screen.queryByRole('button', { name: 'Start' }), part('walls')]).toEqual([null, null]);
  });
});

describe('Share', () => {
  const TEXT = `Daily maze · May 7, 2027\n★★★ 2 moves · 0:41\nStreak 2\n${location.href}`;
  const failing = (name) => vi.fn().mockRejectedValue(new DOMException('', name));
  async function shareWith(abilities) {
    winOn('2027-05-06').unmount();
    winOn('2027-05-07');
    history.replaceState(null, '', '?token=private');
    onTestFinished(() => history.replaceState(null, '', '/'));
    Object.assign(navigator, abilities);
    onTestFinished(() => Object.keys(abilities).forEach((name) => delete navigator[name]));
    await act(async () => press('Share'));
    return screen.getByRole('status').textContent;
  }

  test('uses the share sheet, and says so for a moment', async () => {
    const share = vi.fn();
    expect(await shareWith({ share })).toBe('Shared.');
    expect(share.mock.calls).toEqual([[{ text: TEXT }]]);
    wait(5000);
    expect(part('dialog')).toHaveTextContent('Next maze in');
  });

  test.each([{}, { share: failing('NotAllowedError') }])(
    'else the clipboard',
    async (abilities) => {
      const writeText = vi.fn();
      expect(await shareWith({ ...abilities, clipboard: { writeText } })).toBe(
        'Your result is copied.',
      );
      expect(writeText.mock.calls).toEqual([[TEXT]]);
    },
  );

  test('does nothing more if the sheet is closed', async () => {
    const writeText = vi.fn();
    expect(await shareWith({ share: failing('AbortError'), clipboard: { writeText } })).toBe('');
    expect(writeText).not.toHaveBeenCalled();
  });

  test('shows the text where there is neither', async () => {
    expect(await shareWith({})).toBe('Copy this text to share it.');
    expect(screen.getByRole('textbox')).toHaveValue(TEXT);
  });
});

describe('the history', () => {
  test('is the documented JSON, and ten years take under 150,000 characters', () => {
    winOn('2027-05-07');
    const days = { '2027-05-07': ['won', 2, 41_000, 3] };
    expect(JSON.parse(localStorage.getItem('d/history'))).toEqual({
      version: 1,
      check: checksum(JSON.stringify(days)),
      days,
    });
    for (let ago = 1; ago < 3653; ago++)
      days[addDays('2027-05-07', -ago)] = ['won', 150, 600_000, 2];
    localStorage.setItem(
      'd/history',
      JSON.stringify({ version: 1, check: checksum(JSON.stringify(days)), days }),
    );
    fireEvent(window, new Event('storage'));
    expect(stats()).toContain('Streak 3653');
    expect(localStorage.getItem('d/history').length).toBeLessThan(150_000);
  });

  test.each(['{"version":1,"check":1,"days":{}}', '{"version":2}', '{"vers', 'null'])(
    '%s is not written over',
    (text) => {
      localStorage.setItem('d/history', text);
      winOn('2027-05-06').unmount();
      winOn('2027-05-07');
      expect([localStorage.getItem('d/history'), stats()]).toEqual([
        text,
        'Friday, May 7 Streak 2',
      ]);
    },
  );

  test('loses nothing to a tab that has not heard, or that writes at the same instant', () => {
    const [one, other] = [historyFor('d', expect.unreachable), historyFor('d', expect.unreachable)];
    onTestFinished(one.subscribe(() => {}));
    other.read();
    one.add('2027-05-05', ['won', 1, 1, 3]);
    other.add('2027-05-05', ['lost', 0, 0, 0]);
    const before = localStorage.getItem('d/history');
    one.add('2027-05-06', ['won', 2, 2, 3]);
    localStorage.setItem('d/history', before);
    other.add('2027-05-07', ['won', 3, 3, 3]);
    fireEvent(window, new Event('storage'));
    expect(
      Object.entries(stored())
        .sort()
        .map(([, [, moves]]) => moves),
    ).toEqual([1, 2, 3]);
  });

  test('is entered before the host hears of a win', () => {
    let days;
    winOn('2027-05-07', { onWin: () => (days = stored()) });
    expect(days['2027-05-07'][0]).toBe('won');
  });

  test('lasts as long as the page if storage is blocked', () => {
    for (const method of ['getItem', 'setItem'])
      vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('denied', 'SecurityError');
      });
    const onSaveError = vi.fn();
    winOn('2027-05-07', { onSaveError });
    pick('Thursday, May 6: not played');
    press('Today’s maze');
    expect([stats(), screen.queryByRole('button', { name: 'Start' })]).toEqual([
      'Friday, May 7 Streak 1',
      null,
    ]);
    expect(onSaveError.mock.calls[0][0].cause).toBe('storage');
    onSaveError.mockClear();
    fireEvent(window, new Event('pageshow'));
    expect(onSaveError).not.toHaveBeenCalled();
  });
});

test('it hydrates with no warning on another day than the server drew it', () => {
  const element = <DailyMaze {...PROPS} />;
  const html = renderToString(element);
  winOn('2027-05-08').unmount();
  expect(renderToString(element)).toBe(html);
  expect(html).not.toMatch(/ style=|data-part="walls"/);
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = html;
  const onRecoverableError = vi.fn();
  let root;
  act(() => void (root = hydrateRoot(container, element, { onRecoverableError })));
  expect([stats(), status(), onRecoverableError.mock.calls]).toEqual([
    'Saturday, May 8 Streak 1',
    'won',
    [],
  ]);
  act(() => root.unmount());
  container.remove();
});

test('no word is English under other labels, and lang chooses the form of dates', () => {
  const view = open({ labels: zhCN });
  const english = () =>
    document.body.textContent.match(/[a-z]{3,}/g)?.filter((word) => word !== 'hift') ?? [];
  expect([stats(), english()]).toEqual(['5月7日星期五 连胜 0 天', []]);
  press('开始');
  steer('right', 'right');
  expect(english()).toEqual([]);
  press('往期');
  expect(english()).toEqual([]);
  view.rerender(<DailyMaze {...PROPS} lang="en-GB" />);
  expect(stats()).toBe('Friday 7 May Streak 1');
});
