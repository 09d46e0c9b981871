'use client';
import { useMemo, useState, type ReactElement } from 'react';
import type { MazeTypes } from '../games/maze/definition.js';
import { useMazeScreen } from '../games/maze/Maze.js';
import type { MazeGame, MazeViewOptions } from '../games/maze/types.js';
import type { Tool } from '../shell/input/controls.js';
import { GameRoot } from '../shell/parts/GameRoot.js';
import { endingContent, runEnding } from '../shell/parts/result.js';
import type { Choice, Ending, PanelContent, Screen } from '../shell/parts/screen.js';
import type { View } from '../shell/parts/view.js';
import { Archive, dayWriterFor, Week, type DaysProps } from './Days.js';
import { resultOf, streakOf, type DayResult, type Days } from './history.js';
import type { DailyMazeLabels } from './labels.js';
import { shareText, useSharing } from './sharing.js';
import type { Calendar } from './useCalendar.js';

const CALENDAR = 'M4 6.5h16V20H4zM4 11h16M8.5 4v4M15.5 4v4';

export interface DailyViewOptions extends MazeViewOptions {
  labels?: Partial<DailyMazeLabels>;
  calendar: Calendar | null;
  days: Days;
}

type DailyView = View<DailyViewOptions, DailyMazeLabels>;

/** A result from the history alone, for a day whose attempt is no longer kept. */
function keptEnding([outcome, moves, elapsedMs, stars]: DayResult, view: DailyView): Ending {
  return {
    ...runEnding({ moves, elapsedMs, assisted: false }, { best: null, records: [] }, view),
    title: outcome === 'lost' ? view.labels.lost : view.labels.won,
    stars,
  };
}

/** The maze's own screen, with the date, the streak, the week, Share and the archive. */
export function DailyScreen({ game, view }: { game: MazeGame; view: DailyView }): ReactElement {
  const { props, labels } = view;
  const { calendar, days } = props;
  const maze = useMazeScreen(game, { ...view, labels: { ...labels, maze: labels.dailyMaze } });
  const language = props.lang || labels.dateLanguage;
  const write = useMemo(() => dayWriterFor(language), [language]);
  const sharing = useSharing(calendar?.day, labels);
  const [showsArchive, showArchive] = useState(false);
  const closeArchive = (): void => showArchive(false);

  const archiveTool: Tool = {
    action: 'archive',
    label: labels.archive,
    icon: CALENDAR,
    disabled: !calendar,
    pressed: showsArchive,
    run: () => showArchive(!showsArchive),
  };
  const isUnderWay = !maze.panel && !game.result;
  const tools = [
    archiveTool,
    ...maze.tools!.filter(({ action }) => isUnderWay || action !== 'give-up'),
  ];
  // Until the day is known, the cover holds the place, and there is nothing to start.
  if (!calendar)
    return (
      <GameRoot
        {...maze}
        tools={tools}
        stats={[{ text: '' }]}
        panel={maze.panel && { ...maze.panel, key: 'undated', choices: [] }}
      />
    );

  const { day, today } = calendar;
  const daysProps: DaysProps = { days, today, day, write, labels };
  const streak = streakOf(days, today);
  const kept = resultOf(days[day]);
  const toToday: Choice[] = day === today ? [] : [[labels.todaysMaze, () => calendar.open(today)]];

  function dailyEnding(ending: Ending): Ending {
    const minutes = calendar!.minutesLeft;
    const share = (): void =>
      kept &&
      sharing.share(shareText(write.dateWithYear(day), kept, day === today ? streak : 0, labels));
    return {
      ...ending,
      // Three buttons would not fit a phone's board.
      review: day === today ? ending.review : undefined,
      extra: <Week {...daysProps} />,
      choices: [[labels.share, share], ...toToday],
      footnote: sharing.report(
        day === today && labels.nextMaze(Math.floor(minutes / 60), minutes % 60),
      ),
    };
  }

  function ownPanel(): PanelContent | undefined {
    if (showsArchive) {
      const pick = (picked: string): void => {
        closeArchive();
        calendar!.open(picked);
      };
      return {
        kind: 'archive',
        title: labels.archive,
        place: 'middle',
        body: <Archive {...daysProps} onPick={pick} />,
        choices: [[labels.close, closeArchive]],
        close: closeArchive,
      };
    }
    if (kept && !game.result) {
      const ending = dailyEnding(keptEnding(kept, view));
      const { title, choices, footnote } = ending;
      return {
        kind: 'past-result',
        key: day,
        title,
        place: 'middle',
        choices: choices!,
        footnote,
        ...endingContent(ending, labels),
      };
    }
    const cover = maze.panel;
    if (!cover) return;
    return {
      ...cover,
      body: (
        <>
          {day < today && <p className="rmk-note">{labels.lateRule} </p>}
          {cover.body}
        </>
      ),
      choices: [
        ...cover.choices.map(([label, start]): Choice => [
          label,
          () => calendar!.confirmToday() && start(),
        ]),
        ...toToday,
      ],
    };
  }

  const date = day.slice(0, 4) === today.slice(0, 4) ? write.date(day) : write.dateWithYear(day);
  const screen: Screen<MazeTypes> = {
    ...maze,
    stats: isUnderWay
      ? maze.stats
      : [{ text: date, tone: 'quiet' }, { text: labels.streak(streak) }],
    tools,
    panel: ownPanel(),
    ending: (result, session) => dailyEnding(maze.ending(result, session)),
  };
  return <GameRoot {...screen} />;
}
