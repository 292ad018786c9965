import { createApp } from 'vue'
import GamesPage from './GamesPage.vue'
import './page.css'

createApp(GamesPage).mount('#app')
