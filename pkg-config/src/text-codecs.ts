/**
 * UTF-8 for the generated glue, in place of the global classes, which mini-programs lack.
 * The URI functions, which every platform has, do the conversion.
 */

/** Few enough arguments for one call on any platform. */
const CHUNK = 4096

const LONE_SURROGATE = /[\ud800-\udfff]/gu

export class TextDecoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    let binary = ''
    for (let start = 0; start < bytes.length; start += CHUNK) {
      binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK))
    }
    return /[\x80-\xff]/.test(binary) ? decodeURIComponent(escape(binary)) : binary
  }
}

export class TextEncoder {
  encode(text: string): Uint8Array {
    const binary = unescape(encodeURIComponent(text.replace(LONE_SURROGATE, '\ufffd')))
    const bytes = new Uint8Array(binary.length)
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index)
    return bytes
  }
}
