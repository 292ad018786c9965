import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import App from './App.vue'

console.warn = (...warning) => {
  throw new Error(warning.join(' '))
}
console.log(await renderToString(createSSRApp(App)))
