<script setup lang="ts">
import { computed } from 'vue'
import { pieceArt } from '../src/tigers/art.js'
import PieceFigure from '../src/tigers/PieceFigure.vue'
import BarButton from './BarButton.vue'
import type { Language } from './language.js'
import { pageMessages } from './messages.js'

const props = defineProps<{ language: Language }>()
defineEmits<{ switchLanguage: [] }>()

const text = computed(() => pageMessages[props.language])
const TILES = [1, 2, 3, 4, 8, 5, 7, 6]
</script>

<template>
  <main>
    <BarButton
      class="language"
      icon="language"
      :label="text.otherLanguage"
      @click="$emit('switchLanguage')"
    />
    <h1>{{ text.title }}</h1>
    <p>{{ text.tagline }}</p>
    <nav>
      <a href="#/sliding">
        <div class="art tray" aria-hidden="true">
          <b v-for="(tile, index) in TILES" :key="tile" :class="{ placed: tile === index + 1 }">{{
            tile
          }}</b>
        </div>
        <div>
          <h2>{{ text.sliding }}</h2>
          <p>{{ text.slidingBlurb }}</p>
        </div>
      </a>
      <a href="#/tigers">
        <div class="art meadow" :style="pieceArt()">
          <div class="tiger"><PieceFigure side="tigers" /></div>
          <div class="sheep"><PieceFigure side="sheep" /></div>
        </div>
        <div>
          <h2>{{ text.tigers }}</h2>
          <p>{{ text.tigersBlurb }}</p>
        </div>
      </a>
    </nav>
  </main>
</template>

<style scoped>
main {
  --art: clamp(104px, 28vmin, 240px);

  display: grid;
  place-content: center;
  box-sizing: border-box;
  min-height: 100vh;
  min-height: 100svh;
  padding: 16px;
  background:
    radial-gradient(70% 16% at 15% 100%, var(--hill) 99%, transparent),
    radial-gradient(80% 24% at 90% 100%, var(--far-hill) 99%, transparent),
    radial-gradient(circle at 36px 28px, var(--sun) 52px, transparent 53px);
  text-align: center;
}
.language {
  position: absolute;
  top: 4px;
  right: 8px;
}
h1 {
  margin: 0;
  color: var(--tt-accent);
  font-size: clamp(30px, 9vmin, 56px);
  font-weight: 900;
  line-height: 1.25;
}
p {
  margin: 4px 0 0;
}
nav {
  display: grid;
  gap: 18px;
  margin-top: 5vmin;
}
a {
  display: flex;
  gap: 14px;
  align-items: center;
  padding: 14px;
  border-radius: 26px;
  background: var(--tt-surface);
  box-shadow: 0 5px 0 #0002;
  color: inherit;
  font-size: 14px;
  text-align: left;
  text-decoration: none;
}
a:hover {
  transform: translateY(-2px);
}
h2 {
  margin: 0;
  font-size: 22px;
  line-height: 1.2;
}
.art {
  position: relative;
  flex: none;
  box-sizing: border-box;
  width: var(--art);
  height: var(--art);
  border-radius: 14%;
}
.tray {
  display: grid;
  grid-template: repeat(3, 1fr) / repeat(3, 1fr);
  gap: 3%;
  padding: calc(var(--art) * 0.06);
  background: #7a4a28;
}
b {
  display: grid;
  place-content: center;
  border-radius: 20%;
  background: #ffd98a;
  box-shadow: inset 0 -0.16em 0 #5a280033;
  color: #5a3210;
  font-size: calc(var(--art) * 0.15);
  line-height: 1;
}
.placed {
  background: #a5dfa8;
}
.meadow {
  background: #a9d37c;
}
.tiger {
  position: absolute;
  inset: 6% 32% 32% 6%;
  transform: rotate(-8deg);
}
.sheep {
  position: absolute;
  inset: 43% 3% 3% 43%;
  transform: rotate(8deg);
}
@media (orientation: landscape) {
  nav {
    grid-template-columns: 1fr 1fr;
  }
  a {
    flex-direction: column;
    gap: 8px;
    padding: 3.5vmin 5vmin;
    text-align: center;
  }
}
</style>
