import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const mouse = (
  <g fill="#8d8d99">
    <circle cx={-0.2} cy={-0.18} r={0.15} />
    <circle cx={0.2} cy={-0.18} r={0.15} />
    <circle cy={0.05} r={0.25} />
    <path d="M-.09 0h0m.18 0h0M0 .14h0" stroke="#222" strokeWidth={0.07} />
  </g>
);
const cheese = <path d="M-.33.25V0L.2-.28.33 0v.25z" fill="#f5b301" />;
const crumb = <circle r={0.12} fill="#f5b301" />;

export function Artwork() {
  return (
    <Maze
      size={9}
      seed="pantry"
      storageKey="pantry"
      start={{ x: 4, y: 4 }}
      goal="farthest"
      player={mouse}
      goalMarker={cheese}
      markers={[{ key: 'crumb', cell: { x: 1, y: 2 }, node: crumb, label: 'A crumb' }]}
      style={{ '--maze-wall': '#a9713c', '--maze-wall-width': 0.22, '--maze-trail': '#a9713c' }}
    />
  );
}
