import { useMemo, useState } from 'react';
import { Maze, parseMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const SAMPLE = `###########
#S  #     #
### # ### #
#   # #   #
# ### # ###
#     #  G#
###########`;

export function FromFile() {
  const [text, setText] = useState(SAMPLE);
  const parsed = useMemo(() => {
    try {
      return parseMaze(text);
    } catch (error) {
      return error as Error;
    }
  }, [text]);
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        gridTemplateColumns: 'repeat(auto-fit, minmax(280px, 1fr))',
      }}
    >
      <div style={{ display: 'grid', gap: 8, gridTemplate: 'auto 1fr / minmax(0, 1fr)' }}>
        <input
          type="file"
          aria-label="A maze file"
          onChange={(event) => event.target.files?.[0]?.text().then(setText)}
        />
        <textarea
          aria-label="Maze text"
          rows={8}
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      {parsed instanceof Error ? <p role="alert">{parsed.message}</p> : <Maze grid={parsed} />}
    </div>
  );
}
