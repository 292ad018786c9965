import { play } from './play.js'

const show = (id, text) => (document.getElementById(id).textContent = text)

new Worker('./worker.js', { type: 'module' }).onmessage = ({ data }) => show('worker', data)
show('page', await play())
