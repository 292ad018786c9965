<script setup lang="ts">
import { useTigerGame } from 'tiles-and-tigers/vue'
import SlidingPuzzle from 'tiles-and-tigers/vue/SlidingPuzzle.vue'
import TigerBoard from 'tiles-and-tigers/vue/TigerBoard.vue'
import TigersAndSheep from 'tiles-and-tigers/vue/TigersAndSheep.vue'
import { ref } from 'vue'

const result = ref('')
const { state, legalMoves, play } = useTigerGame()
</script>

<template>
  <section id="puzzle">
    <SlidingPuzzle board="1 2 3/4 5 6/0 7 8" @end="result = `won in ${$event.state.steps}`" />
  </section>
  <output id="result">{{ result }}</output>
  <section id="tigers">
    <TigersAndSheep />
  </section>
  <section id="own-game">
    <TigerBoard v-if="state" :state="state" :moves="legalMoves" @move="play" />
  </section>
</template>
