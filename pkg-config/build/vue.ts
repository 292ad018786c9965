/** Builds `dist/vue`: the sources of `host-vue/src` as JavaScript, with declarations beside them. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { at, filesIn, runTool } from './shell.js'
import { stripComponent, stripModule } from './strip-types.js'

const sources = at('host-vue/src')
const output = at('dist/vue')

/** The name and the contents with which a source file ships. */
function convert(file: string): [string, string | Buffer] {
  const contents = readFileSync(join(sources, file))
  if (file.endsWith('.ts')) return [file.replace(/ts$/, 'js'), stripModule(String(contents))]
  if (file.endsWith('.vue')) return [file, stripComponent(String(contents), file)]
  return [file, contents]
}

rmSync(output, { recursive: true, force: true })
for (const file of filesIn(sources)) {
  const [name, contents] = convert(file)
  mkdirSync(dirname(join(output, name)), { recursive: true })
  writeFileSync(join(output, name), contents)
}

runTool('vue-tsc/bin/vue-tsc.js', ['--project', at('pkg-config/tsconfig.vue.json')])

// An inferred type is imported as a bundler would, by folder or with no extension. Node's rules allow neither.
for (const file of filesIn(output).filter((name) => name.endsWith('.d.ts'))) {
  const types = readFileSync(join(output, file), 'utf8').replace(
    /(?<=import\(")\.[^"]*(?<!\.js|\.vue)(?="\))/g,
    (path) => (path.endsWith('.') ? `${path}/index.js` : `${path}.js`),
  )
  writeFileSync(join(output, file), types)
}
