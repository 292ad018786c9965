<script setup lang="ts">
import type { SlidingState } from 'tiles-and-tigers'
import type { EndEvent } from 'tiles-and-tigers/vue'
import SlidingPuzzle from 'tiles-and-tigers/vue/SlidingPuzzle.vue'
import { ref } from 'vue'

const banner = ref('')
const platform = { toast: (text: string) => (banner.value = text) }

async function claim({ moves }: EndEvent<SlidingState>) {
  const response = await fetch('/api/claim', { method: 'POST', body: JSON.stringify(moves) })
  banner.value = response.ok ? '优惠券已到账' : '成绩无效'
}
</script>

<template>
  <p role="status">{{ banner }}</p>
  <SlidingPuzzle
    :size="3"
    :seed="2025"
    image="/brand.png"
    :controls="['restart']"
    :messages="{ won: '拼好啦！' }"
    :platform="platform"
    style="--tt-board: #0b5cad; --tt-accent: #0b5cad; --tt-accent-text: #fff"
    @end="claim"
  />
</template>
