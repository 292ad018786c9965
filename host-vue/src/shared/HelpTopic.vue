<script setup lang="ts">
defineProps({
  heading: { type: String, required: true },
  body: { type: String, required: true },
})
</script>

<template>
  <div class="tt-topic">
    <div class="tt-heading" role="heading" aria-level="3">{{ heading }}</div>
    <slot />
    <div class="tt-body">{{ body }}</div>
  </div>
</template>

<style scoped>
.tt-topic {
  margin-top: 10px;
}
.tt-heading {
  padding-left: 8px;
  border-left: 4px solid var(--_accent);
  font-weight: 800;
  line-height: 1.1;
}
.tt-body {
  margin-top: 6px;
  font-size: 14px;
  line-height: 1.65;
  white-space: pre-line;
}
</style>
