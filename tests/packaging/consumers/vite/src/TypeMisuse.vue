<!-- Never shown. Each marked tag must be a type error, or vue-tsc fails on the mark. -->
<script setup lang="ts">
import SlidingBoard from 'tiles-and-tigers/vue/SlidingBoard.vue'
import SlidingPuzzle from 'tiles-and-tigers/vue/SlidingPuzzle.vue'
import TigersAndSheep from 'tiles-and-tigers/vue/TigersAndSheep.vue'
</script>

<template>
  <!-- @vue-expect-error a size is a number -->
  <SlidingPuzzle size="4" />
  <!-- @vue-expect-error no such level -->
  <TigersAndSheep level="expert" />
  <!-- @vue-expect-error the other game's state -->
  <TigersAndSheep @end="(end) => end.state.steps" />
  <!-- @vue-expect-error a board needs a state -->
  <SlidingBoard />
</template>
