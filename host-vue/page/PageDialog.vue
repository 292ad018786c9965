<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'

defineProps<{ heading: string }>()
defineEmits<{ close: [] }>()

const dialog = shallowRef<HTMLDialogElement>()
onMounted(() => dialog.value?.showModal())
</script>

<template>
  <dialog ref="dialog" :aria-label="heading" @close="$emit('close')">
    <h2>{{ heading }}</h2>
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  box-sizing: border-box;
  width: 400px;
  max-width: calc(100vw - 24px);
  padding: 16px;
  border: 0;
  border-radius: 20px;
  background: var(--tt-background);
  color: inherit;
  font-size: 14px;
}
dialog::backdrop {
  background: #0009;
}
h2 {
  margin: 0 0 6px;
  font-size: 18px;
}
:deep(textarea) {
  display: block;
  box-sizing: border-box;
  width: 100%;
  margin-top: 6px;
  padding: 8px 10px;
  border: 1px solid;
  border-radius: 12px;
  background: var(--tt-surface);
  color: inherit;
  font:
    16px/1.4 ui-monospace,
    monospace;
  resize: none;
}
:deep(.actions) {
  display: flex;
  gap: 8px;
  margin-top: 12px;
}
:deep(button) {
  flex: 1;
  min-height: 44px;
  border: 0;
  border-radius: 12px;
  background: var(--tt-surface);
  color: inherit;
  font-weight: 700;
}
:deep(button:last-child) {
  background: var(--tt-accent);
  color: var(--tt-accent-text);
}
</style>
