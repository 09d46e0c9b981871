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

export default { plugins: [remFloor] };
