/** Gets the binary from wherever a platform keeps it, and instantiates it. */

/** A URL, a path inside a mini-program's package, or the binary itself. */
export type WasmSource = string | { readonly href: string } | ArrayBuffer | ArrayBufferView

type Instance = WebAssembly.Instance

/** WeChat's typings promise a bare instance, but its users report one inside an object. */
declare const WXWebAssembly:
  | {
      instantiate(
        path: string,
        imports: WebAssembly.Imports,
      ): Promise<Instance | { instance: Instance }>
    }
  | undefined

/** @internal */
export async function instantiate(
  source: WasmSource,
  imports: WebAssembly.Imports,
): Promise<Instance> {
  if (typeof WXWebAssembly !== 'undefined' && typeof source === 'string') {
    const loaded = await WXWebAssembly.instantiate(source, imports)
    return 'instance' in loaded ? loaded.instance : loaded
  }
  // Streaming would save nothing on so small a file, and fails under a wrong MIME type.
  const address = typeof source === 'string' ? source : 'href' in source ? source.href : null
  const bytes = address === null ? (source as BufferSource) : await download(address)
  return (await WebAssembly.instantiate(bytes, imports)).instance
}

async function download(address: string): Promise<BufferSource> {
  // Node cannot fetch a file. Its modules are asked for at run time, where no bundler looks.
  if (typeof process === 'object' && 'getBuiltinModule' in process && address.startsWith('file:')) {
    const { fileURLToPath } = process.getBuiltinModule('node:url')
    return process.getBuiltinModule('node:fs/promises').readFile(fileURLToPath(address))
  }
  const response = await fetch(address)
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}`)
  return response.arrayBuffer()
}
