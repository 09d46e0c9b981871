import { Chase } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

// % is a wall, . a pellet, o a power pellet, P the player and G a monster.
// A row or column that is open at both ends is a tunnel.
const map = `
  %%%%%%%%% %%%%%%%%%
  %o......% %......o%
  %.%%%.%.. ..%.%%%.%
  %.....%.%%%.%.....%
  %%%.%.........%.%%%
     .%.%% G %%.%.
  %%%...%%G G%%...%%%
  %...%.%%%%%%%.%...%
  %.%%%....P....%%%.%
  %.....%%.%.%%.....%
  %.%%%.%.. ..%.%%%.%
  %o......% %......o%
  %%%%%%%%% %%%%%%%%%
`;

export function ChaseLevel() {
  return (
    <div className="recipe screen">
      <Chase fit="contain" map={map} mode="arcade" theme="neon" storageKey="chase-level" />
    </div>
  );
}
