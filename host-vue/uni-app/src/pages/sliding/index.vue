<script setup>
import SlidingPuzzle from 'tiles-and-tigers/vue/SlidingPuzzle.vue'
</script>

<template>
  <view class="page">
    <SlidingPuzzle storage-key="games" />
  </view>
</template>
