/** The pixels of a rem on a page that leaves it alone. */
const REM_PX = 16;

const withFloor = (text) =>
  text.replace(/(?<![\w.-])(-?)(\d*\.?\d+)rem\b/g, (_, sign, rems) =>
    +rems ? `${sign ? 'min' : 'max'}(${sign}${rems}rem, ${sign}${rems * REM_PX}px)` : '0px',
  );

// Sizes are written in rem, so that they grow with a visitor's type. But a page that sets
// `html { font-size: 62.5% }` must not shrink a button below a finger, so each gets a floor in pixels.
const remFloor = {
  postcssPlugin: 'rem-floor',
  OnceExit(root) {
    root.walkDecls((declaration) => void (declaration.value = withFloor(declaration.value)));
    root.walkAtRules('container', (rule) => void (rule.params = withFloor(rule.params)));
  },
};

const SLOT = { widthRem: 3.75, heightRem: 3 };
const BAR_PADDING_REM = 0.25;
const MOST_SLOTS = 14;
/** A toolbar of several rows is from two to four slots wide. */
const COLUMNS = [4, 3, 2];
const MOST_ROWS = 4;

function slotQuery(count) {
  const wide = (columns) => `(width >= ${columns * SLOT.widthRem}rem)`;
  const high = (rows) => `(height >= ${rows * SLOT.heightRem + BAR_PADDING_REM}rem)`;
  const blocks = COLUMNS.map((columns) => [columns, Math.ceil(count / columns)])
    .filter(([, rows]) => rows > 1 && rows <= MOST_ROWS)
    .map(([columns, rows]) => `(${wide(columns)} and ${high(rows)})`);
  return `@container rmk-tools ${[wide(count), ...blocks].join(' or ')} {
  .rmk [data-from-slots='${count}'] { --rmk-shown: flex; }
  .rmk [data-below-slots='${count}'] { --rmk-shown: none; }
}`;
}

// A container query cannot do sums, so the toolbar needs one for each count of slots.
const slotQueries = {
  postcssPlugin: 'slot-queries',
  AtRule: {
    'slot-queries'(rule, { parse }) {
      const queries = Array.from({ length: MOST_SLOTS - 2 }, (_, at) => slotQuery(at + 3));
      rule.replaceWith(parse(queries.join('\n'), { from: rule.source.input.file }));
    },
  },
};

export default { plugins: [slotQueries, remFloor] };
