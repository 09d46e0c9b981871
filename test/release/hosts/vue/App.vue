<script setup lang="ts">
import { generateMaze, ice, type MazeGrid } from 'react-maze-kit/core';
import 'react-maze-kit/embed/maze.js';
import type { MazeGameEvents } from 'react-maze-kit/embed/maze.js';
import { ref } from 'vue';

const grid = ref<MazeGrid>(generateMaze({ seed: 'vue', size: 7, rules: [ice()] }));
const visibleCells = ref<number | undefined>(3);
const moves = ref(0);
const said = ref('');

function onWin({ detail }: MazeGameEvents['game-win']) {
  said.value = `Won in ${detail.moves} moves`;
}
</script>

<template>
  <maze-game
    :grid="grid"
    :visible-cells="visibleCells"
    :controls="{ pad: false }"
    :show-trail="false"
    :theme="visibleCells && 'neon'"
    fog
    @game-move="moves++"
    @game-win="onWin"
  />
  <button @click="visibleCells = undefined">Show all</button>
  <output>{{ moves }}. {{ said }}</output>
</template>
