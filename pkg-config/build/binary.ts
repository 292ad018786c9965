/** Compiles the crate into one binary that uses only the WASM MVP, which WeChat on iOS needs. */
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { at, read, run, runTool } from './shell.js'

const TARGET = 'wasm32-unknown-unknown'

/** Rust's precompiled std uses these later features whatever the target, so they are rewritten. */
const LOWER = [
  '-mvp',
  '--enable-bulk-memory',
  '--enable-bulk-memory-opt',
  '--enable-sign-ext',
  '--enable-nontrapping-float-to-int',
  '--llvm-memory-copy-fill-lowering',
  '--llvm-nontrapping-fptoint-lowering',
  '--signext-lowering',
  // Two globals that the glue never reads. iOS refuses a module that exports any.
  '--remove-exports=__abort_handler,__instance_terminated',
]

const OPTIMISE = ['-mvp', '-Oz', '--strip-debug', '--strip-producers', '--strip-target-features']

/** Returns a folder with `engine.wasm`, and wasm-bindgen's `engine_bg.js` and `engine.d.ts`. */
export function buildBinary(): string {
  const metadata = read('cargo', ['metadata', '--no-deps', '--format-version', '1'])
  const targetFolder = (JSON.parse(metadata) as { target_directory: string }).target_directory
  const compiled = compile(targetFolder)

  const inputs = createHash('sha256')
  for (const file of [compiled, fileURLToPath(import.meta.url), at('package-lock.json')]) {
    if (existsSync(file)) inputs.update(readFileSync(file))
  }
  const cache = join(targetFolder, 'engine')
  const folder = join(cache, inputs.digest('hex').slice(0, 16))
  if (!existsSync(join(folder, 'engine.wasm'))) {
    rmSync(cache, { recursive: true, force: true })
    bindAndLower(compiled, folder)
  }
  return folder
}

function compile(targetFolder: string): string {
  if (!existsSync(read('rustc', ['--print', 'target-libdir', '--target', TARGET]))) {
    run('rustup', ['target', 'add', TARGET])
  }
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo')
  // Panic locations name source files. The builder's own folders stay out of the binary.
  const flags = ['-Ctarget-cpu=mvp', `--remap-path-prefix=${cargoHome}=cargo`]
  const args = ['--lib', '--crate-type', 'cdylib', '--features', 'wasm', '--profile', 'wasm']
  run('cargo', ['rustc', ...args, '--target', TARGET], {
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
  })
  return join(targetFolder, TARGET, 'wasm', 'tiles_and_tigers.wasm')
}

function bindAndLower(compiled: string, folder: string): void {
  const working = join(folder, 'engine_bg.wasm')
  run('cargo', ['run', '--package', 'bindgen', '--', compiled, folder])
  for (const flags of [LOWER, OPTIMISE]) {
    runTool('binaryen/bin/wasm-opt', [working, ...flags, '-o', working])
  }
  renameSync(working, join(folder, 'engine.wasm'))
}
