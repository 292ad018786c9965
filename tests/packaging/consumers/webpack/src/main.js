import SlidingPuzzle from 'tiles-and-tigers/vue/SlidingPuzzle.vue'
import TigersAndSheep from 'tiles-and-tigers/vue/TigersAndSheep.vue'
import { createApp, h, ref } from 'vue'

const result = ref('')
const onEnd = ({ state }) => (result.value = `won in ${state.steps}`)

createApp(() => [
  h('section', { id: 'puzzle' }, h(SlidingPuzzle, { board: '1 2 3/4 5 6/0 7 8', onEnd })),
  h('output', { id: 'result' }, result.value),
  h('section', { id: 'tigers' }, h(TigersAndSheep)),
]).mount(document.body.appendChild(document.createElement('div')))
