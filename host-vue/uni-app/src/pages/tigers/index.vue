<script setup>
import TigersAndSheep from 'tiles-and-tigers/vue/TigersAndSheep.vue'
</script>

<template>
  <view class="page">
    <TigersAndSheep storage-key="games" />
  </view>
</template>
