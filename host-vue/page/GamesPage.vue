<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import GameScreen from './GameScreen.vue'
import HomeScreen from './HomeScreen.vue'
import { useLanguage } from './language.js'
import { pageMessages } from './messages.js'
import { useRouter } from './route.js'

const { route, visits, replace } = useRouter()
const { language, switchLanguage } = useLanguage()
const text = computed(() => pageMessages[language.value])

watchEffect(() => {
  document.documentElement.lang = language.value
  document.title = text.value[route.value.game ?? 'title']
})
</script>

<template>
  <GameScreen
    v-if="route.game"
    :key="visits"
    :game="route.game"
    :start="route.start"
    :language="language"
    @relink="replace"
    @switch-language="switchLanguage"
  />
  <HomeScreen v-else :language="language" @switch-language="switchLanguage" />
</template>
