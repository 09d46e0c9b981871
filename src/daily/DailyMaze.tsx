'use client';
import { forwardRef, useContext, useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { checkObject, checkTypes, pickGiven } from '../core/checks.js';
import { dailyOptions, dailySeed } from '../core/daily.js';
import { dayOf } from '../core/days.js';
import { MazeError, orRefusal, refuse } from '../core/error.js';
import { OPTION_NAMES } from '../core/generate.js';
import { resumeAttempt } from '../games/maze/attempt.js';
import type { MazeTypes } from '../games/maze/definition.js';
import { checkMazeProps } from '../games/maze/Maze.js';
import type { MazeResult, UseMazeOptions } from '../games/maze/types.js';
import { useMazeOrRefusal } from '../games/maze/useMaze.js';
import { useBeforePaint, useLatest } from '../shell/hooks.js';
import { callHost } from '../shell/listeners.js';
import { checkedView, Refusal, type Rooted } from '../shell/parts/view.js';
import type { Store } from '../shell/state/store.js';
import { internalsIfAny } from '../shell/state/useGame.js';
import { WrapperContext } from '../shell/wrapper.js';
import { DailyScreen, type DailyViewOptions } from './DailyScreen.js';
import { checkLanguage } from './Days.js';
import { historyFor, isOnTime, keyOfDay, type DayEntry, type Days } from './history.js';
import { dailyLabels } from './labels.js';
import type { DailyMazeOptions, DailyMazeProps, DailyMazeResult } from './types.js';
import { useCalendar } from './useCalendar.js';

const BOARD_NAMES = [...OPTION_NAMES, 'seed', 'rules', 'grid', 'timeLimitMs'];
const PASSED_ON = ['paused', 'onStart', 'onMove', 'onBump', 'onCollect', 'onSaveError', 'onError'];
/** What lies under the cover while the day is unknown. */
const UNDATED: DailyMazeOptions = { seed: '', size: 10 };
const NO_DAYS: Days = {};

function checkDailyProps(props: DailyMazeProps): void {
  const { storageKey, timeZone } = props;
  if (!storageKey || typeof storageKey !== 'string')
    refuse('storageKey', 'a string, under which the streak is kept', storageKey);
  checkTypes('string', props, 'name', 'timeZone');
  checkTypes('function', props, 'getOptions', 'onWin', 'onLose', 'renderResult', 'renderActions');
  if (timeZone != null) dayOf(0, timeZone);
}

/** The host's own maze for a day, if it has one. */
function ownBoardOf(
  day: string,
  name: string | undefined,
  getOptions: DailyMazeProps['getOptions'],
): DailyMazeOptions | undefined {
  const own = getOptions?.(day);
  if (own == null) return;
  checkObject('What getOptions returns', own);
  if (own instanceof Promise)
    throw new MazeError('invalid-option', 'getOptions must return options, and not a promise.');
  return {
    ...(!own.grid && { seed: dailySeed(day, name ?? undefined) }),
    ...pickGiven<DailyMazeOptions>(own, BOARD_NAMES),
  };
}

function entryOf(
  store: Store<MazeTypes>,
  days: Days,
  day: string,
  timeZone: string | undefined,
): DayEntry | undefined {
  const { state, result } = store.get();
  const { startedAt } = state.attempt!;
  if (!result) return startedAt ? ['begun', startedAt] : undefined;
  const { cause, moves, elapsedMs, stars } = result;
  const won = isOnTime(days, day, startedAt, elapsedMs, timeZone) ? 'won' : 'won-late';
  return [cause ? 'lost' : won, moves, elapsedMs, stars];
}

const CheckedDaily = /* @__PURE__ */ checkedView(
  'maze',
  DailyScreen,
  dailyLabels,
  (props: DailyViewOptions) => {
    checkMazeProps(props);
    checkLanguage(props.lang || (props.labels?.dateLanguage ?? dailyLabels.dateLanguage));
  },
);

function Daily({ props, rootRef }: Rooted<DailyMazeProps>): ReactElement {
  const { storageKey, name, timeZone, getOptions } = props;
  const latest = useLatest(props);
  const history = useMemo(
    () =>
      historyFor(storageKey, (error) =>
        callHost(() => latest().onSaveError?.({ cause: 'storage', error })),
      ),
    [storageKey, latest],
  );
  const days = useSyncExternalStore(history.subscribe, history.read, () => NO_DAYS);
  const calendar = useCalendar(days, timeZone);
  const openDay = calendar?.day;
  const own = useMemo(
    () => (openDay ? orRefusal(() => ownBoardOf(openDay, name, getOptions)) : UNDATED),
    [openDay, name, getOptions],
  );
  const board = useMemo(() => own ?? dailyOptions(openDay!, { name }), [own, openDay, name]);
  const isRefused = board instanceof MazeError;
  /** The day that is played and stored. */
  const day = isRefused ? undefined : openDay;

  const withDay = <Answer,>(callback: ((result: DailyMazeResult) => Answer) | undefined) =>
    callback && ((result: MazeResult) => callback({ ...result, day } as DailyMazeResult));
  const game = useMazeOrRefusal({
    ...pickGiven<UseMazeOptions>(props, PASSED_ON),
    ...(isRefused ? UNDATED : board),
    contest: true,
    storageKey: day && keyOfDay(storageKey, day),
    onWin: withDay(props.onWin),
    onLose: withDay(props.onLose),
  });

  // The day is entered before the host hears of it, since the host may then leave the page.
  const { store } = internalsIfAny<MazeTypes>(game);
  useBeforePaint(() => {
    if (!store || !day) return;
    let outcome: DayEntry[0] | undefined;
    function enter(): void {
      const entry = entryOf(store!, history.read(), day!, timeZone);
      if (entry && entry[0] !== outcome) history.add(day!, entry);
      outcome = entry?.[0];
    }
    enter();
    return store.subscribe(enter);
  }, [store, day, timeZone, history]);
  // A day that was begun has no second Start, even if its attempt was not stored or its options have changed.
  const entry = day && days[day];
  const startedAt = entry && entry[0] === 'begun' && entry[1];
  useBeforePaint(() => {
    if (store && startedAt) resumeAttempt(store, startedAt);
  }, [store, startedAt]);

  const view = {
    ...props,
    calendar,
    days,
    renderResult: withDay(props.renderResult),
    renderActions: withDay(props.renderActions),
  };
  return <CheckedDaily game={isRefused ? board : game} props={view} rootRef={rootRef} />;
}

/** The day's contest, with a streak, an archive and a way to share the result. */
export const DailyMaze = /* @__PURE__ */ forwardRef<HTMLDivElement, DailyMazeProps>(
  function DailyMaze(props, ref) {
    const refusal = useContext(WrapperContext)?.refusal ?? orRefusal(() => checkDailyProps(props));
    return refusal ? (
      <Refusal error={refusal} name="maze" props={props} rootRef={ref} />
    ) : (
      <Daily props={props} rootRef={ref} />
    );
  },
);
