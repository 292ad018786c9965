<script setup lang="ts">
import { computed, shallowRef, toRefs } from 'vue'
import type { Level, Side, TigerMove, TigerState } from 'tiles-and-tigers'
import ChoiceRow from './shared/ChoiceRow.vue'
import { gameEvents, gameProps, optional, relay } from './shared/component.js'
import { useFrame } from './shared/frame.js'
import type { Panel } from './shared/frame.js'
import GameFrame from './shared/GameFrame.vue'
import HelpTopic from './shared/HelpTopic.vue'
import { fill } from './shared/messages.js'
import RecordTable from './shared/RecordTable.vue'
import TigerBoard from './TigerBoard.vue'
import { pieceArt } from './tigers/art.js'
import type { PieceImages } from './tigers/art.js'
import CaptureDiagram from './tigers/CaptureDiagram.vue'
import {
  levelChoice,
  recordRows,
  settingChoices,
  sidesInView,
  tigerLine,
  tigerTools,
  turnLine,
} from './tigers/controls.js'
import type { TigerControl } from './tigers/controls.js'
import type { TigerMessages } from './tigers/messages.js'
import type { Opponent } from './tigers/settings.js'
import TigerStatus from './tigers/TigerStatus.vue'
import { isWinFor, useTigerGame } from './tigers/useTigerGame.js'

const props = defineProps({
  ...gameProps,
  stack: optional<number>(Number),
  position: optional<string>(String),
  side: optional<Side>(String),
  level: optional<Level>(String),
  opponent: optional<Opponent>(String),
  images: optional<PieceImages>(Object),
  controls: optional<TigerControl[]>(Array),
  messages: optional<Partial<TigerMessages>>(Object),
})
const emit = defineEmits(gameEvents<TigerState, TigerMove>())

const panel = shallowRef<Panel | null>(null)
const game = useTigerGame({
  ...toRefs(props),
  ...relay(emit),
  disabled: () => props.disabled || !!panel.value,
})
const {
  state,
  status,
  text,
  settings,
  legalMoves,
  hinted,
  player,
  thinking,
  elapsedMs,
  play,
  explain,
} = game

const { view, time, shows, press, focus, restart } = useFrame(props, game, panel, {
  tools: () => tigerTools(game, !!panel.value),
  line: () => tigerLine(game),
  celebrating: () => isWinFor(player.value, state.value?.outcome),
})

const art = computed(() => pieceArt(props.images))
const sides = computed(() => sidesInView(game))
const turn = computed(() => turnLine(game))
const sheep = computed(() => fill(text.value.sheepLeft, state.value ?? {}))
const levels = computed(() => levelChoice(game))
const choices = computed(() => settingChoices(game))
const records = computed(() => (panel.value === 'records' ? recordRows(game) : []))

defineExpose({ state, elapsedMs, play, restart, focus })
</script>

<template>
  <GameFrame :view="view" @press="press">
    <template #status>
      <div v-if="state" :style="art">
        <TigerStatus
          :sides="sides"
          :turn="turn"
          :time="time"
          :sheep="sheep"
          :limit="text.sheepLimit"
          :thinking="thinking"
        />
      </div>
    </template>

    <TigerBoard
      v-if="state"
      :state="state"
      :moves="legalMoves"
      :hint="hinted"
      :images="images"
      :disabled="props.disabled || status !== 'playing'"
      :locale="props.locale"
      :messages="messages"
      :platform="props.platform"
      @move="play"
      @refuse="explain"
    />

    <template #choices>
      <ChoiceRow
        v-if="state && shows('level') && settings.opponent === 'computer'"
        :choice="levels"
        inline
        :disabled="props.disabled"
      />
    </template>

    <template #panel>
      <div v-if="panel === 'settings'">
        <ChoiceRow
          v-for="row in choices"
          :key="row.label"
          :choice="row"
          :disabled="props.disabled"
        />
      </div>
      <RecordTable
        v-else-if="panel === 'records'"
        :headings="[text.game, text.wins, text.draws, text.losses]"
        :rows="records"
        :empty="text.noRecords"
        :note="text.recordsNote"
      />
      <div v-else-if="panel === 'help'" :style="art">
        <HelpTopic :heading="text.rulesTitle" :body="text.rules" />
        <HelpTopic :heading="text.captureTitle" :body="text.capture"
          ><CaptureDiagram :label="text.tigersTip"
        /></HelpTopic>
        <HelpTopic :heading="text.endTitle" :body="text.end" />
        <HelpTopic :heading="text.keysTitle" :body="text.keys" />
      </div>
    </template>
  </GameFrame>
</template>
