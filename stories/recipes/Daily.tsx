import { DailyMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export const Daily = () => <DailyMaze storageKey="daily" />;
