'use client';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { addDays, dateOfDay, weekdayOf } from '../core/days.js';
import { refuse } from '../core/error.js';
import { useBeforePaint } from '../shell/hooks.js';
import { Unseen } from '../shell/parts/GameStats.js';
import { Icon, ICONS } from '../shell/parts/icons.js';
import type { DayEntry, Days } from './history.js';
import type { DailyMazeLabels } from './labels.js';

const FORMS = {
  date: { weekday: 'long', day: 'numeric', month: 'long' },
  dateWithYear: { dateStyle: 'long' },
  month: { month: 'long', year: 'numeric' },
  initial: { weekday: 'narrow' },
} as const;

/** Writes a day in the page's language. */
export type DayWriter = Record<keyof typeof FORMS, (day: string) => string>;

export function checkLanguage(language: string): void {
  try {
    Intl.getCanonicalLocales(language);
  } catch {
    refuse('lang', 'a language tag, such as "de" or "en-GB"', language);
  }
}

export function dayWriterFor(language: string): DayWriter {
  const writers = Object.entries(FORMS).map(([name, form]) => {
    // The archive's months are Gregorian, whatever the language's own calendar is.
    const { format } = new Intl.DateTimeFormat(language, {
      ...form,
      calendar: 'gregory',
      timeZone: 'UTC',
    });
    return [name, (day: string) => format(dateOfDay(day))];
  });
  return Object.fromEntries(writers) as DayWriter;
}

export interface DaysProps {
  readonly days: Days;
  readonly today: string;
  /** The day that is shown. */
  readonly day: string;
  readonly write: DayWriter;
  readonly labels: DailyMazeLabels;
}

const STANDINGS = {
  won: 'dayWon',
  'won-late': 'dayWonLate',
  lost: 'dayLost',
  begun: 'dayBegun',
  unplayed: 'dayUnplayed',
} as const;

const outcomeOf = (entry: DayEntry | undefined): keyof typeof STANDINGS => entry?.[0] ?? 'unplayed';

const nameOf = (day: string, { days, write, labels }: DaysProps): string =>
  `${write.date(day)}: ${labels[STANDINGS[outcomeOf(days[day])]]}`;

const daysFrom = (first: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => addDays(first, at));

const weekOf = (day: string): string[] => daysFrom(addDays(day, -weekdayOf(day)), 7);

/** The week of the day that is shown, at a glance. */
export function Week(props: DaysProps): ReactElement {
  const { days, day: shown, write, labels } = props;
  return (
    <ul className="rmk-week" aria-label={labels.week}>
      {weekOf(shown).map((day) => (
        <li
          key={day}
          className="rmk-day"
          data-outcome={outcomeOf(days[day])}
          aria-current={day === shown ? 'date' : undefined}
        >
          <span aria-hidden>{write.initial(day)}</span>
          <Unseen>{nameOf(day, props)}</Unseen>
        </li>
      ))}
    </ul>
  );
}

const ARROW_DAYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

/** A month of days to open. It is one stop for Tab, and the arrow keys move through it. */
export function Archive({
  onPick,
  ...props
}: DaysProps & { onPick: (day: string) => void }): ReactElement {
  const { days, today, day: shown, write, labels } = props;
  const [cursor, setCursor] = useState(shown);
  const cursorRef = useRef<HTMLButtonElement>(null);
  const hadFocus = useRef(false);
  const first = `${cursor.slice(0, 8)}01`;
  const month = daysFrom(first, 31).filter((day) => day.startsWith(first.slice(0, 8)));
  const nextMonth = addDays(first, month.length);

  // The button that had the focus may have gone with its month.
  useBeforePaint(() => {
    if (hadFocus.current) cursorRef.current!.focus();
    hadFocus.current = false;
  });
  function onKeyDown(event: KeyboardEvent): void {
    const by = ARROW_DAYS[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const wanted = addDays(cursor, by);
    hadFocus.current = wanted <= today;
    if (wanted <= today) setCursor(wanted);
  }
  const monthButton = (label: string, turn: number, day: string): ReactElement => (
    <button
      type="button"
      className="rmk-button"
      aria-label={label}
      aria-disabled={day > today || undefined}
      onClick={() => day > today || setCursor(day)}
    >
      <Icon path={ICONS.arrow} turn={turn} />
    </button>
  );

  return (
    <div dir="ltr">
      <div className="rmk-month">
        {monthButton(labels.earlierMonth, -90, addDays(first, -1))}
        <b aria-live="polite">{write.month(first)}</b>
        {monthButton(labels.laterMonth, 90, nextMonth)}
      </div>
      <div className="rmk-calendar">
        {weekOf(first).map((day) => (
          <small key={day} aria-hidden>
            {write.initial(day)}
          </small>
        ))}
        {daysFrom(addDays(first, -weekdayOf(first)), weekdayOf(first)).map((day) => (
          <span key={day} />
        ))}
        {month.map((day) => (
          <button
            key={day}
            ref={day === cursor ? cursorRef : undefined}
            type="button"
            className="rmk-button"
            tabIndex={day === cursor ? 0 : -1}
            aria-label={nameOf(day, props)}
            aria-current={day === shown ? 'date' : undefined}
            aria-disabled={day > today || undefined}
            onClick={() => day > today || onPick(day)}
            onKeyDown={onKeyDown}
          >
            <span className="rmk-day" data-outcome={day > today ? undefined : outcomeOf(days[day])}>
              {Number(day.slice(8))}
            </span>
          </button>
        ))}
      </div>
      <p className="rmk-note rmk-key" aria-hidden>
        {(['won', 'won-late', 'lost', 'begun'] as const).map((outcome) => (
          <span key={outcome}>
            <span className="rmk-day" data-outcome={outcome} /> {labels[STANDINGS[outcome]]}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
