import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** A path inside the repository. */
export function at(...parts: string[]): string {
  return join(root, ...parts)
}

/** Runs a program in the repository, showing its output. Throws if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
}

/** Runs a program in the repository, and returns what it prints. */
export function read(program: string, args: string[]): string {
  return execFileSync(program, args, { cwd: root, encoding: 'utf8' }).trim()
}

/** Runs a script of an installed package. */
export function runTool(script: string, args: string[]): void {
  run(process.execPath, [at('node_modules', script), ...args])
}
