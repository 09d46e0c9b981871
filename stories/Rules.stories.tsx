import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { mazeControls } from './controls';
import { ChallengeGallery } from './recipes/ChallengeGallery';
import challengeGallery from './recipes/ChallengeGallery?raw';
import { logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Mazes with rules',
  component: Maze,
  ...showing('Maze', mazeControls),
  args: logged('onCollect', 'onBump', 'onWin', 'onLose'),
} as Meta;

/** Three coins, a locked door and a minute and a half. */
export const AWholeGame: Story = {
  name: 'A whole game',
  args: {
    size: 7,
    loops: 0.5,
    coins: 3,
    doors: 1,
    timeLimitMs: 90_000,
    theme: 'hedge',
    seed: 'quest',
  },
};

/** The goal opens when all coins are taken. Each key shares a colour and an outline with its door. */
export const KeysAndDoors: Story = {
  name: 'Coins, keys and doors',
  args: { shape: 'hex', size: 11, coins: 3, doors: 4, seed: 'vault' },
};

export const AgainstTheClock: Story = {
  name: 'Against the clock',
  args: { size: 8, timeLimitMs: 45_000, theme: 'neon', sound: true, seed: 'rush' },
};

/** Passages cross over and under. */
export const Bridges: Story = { args: { size: 14, weave: 0.8, seed: 'basket' } };

/** One size and seed, from the easiest of its mazes to the hardest. */
export const Challenge: Story = recipe(ChallengeGallery, challengeGallery);
