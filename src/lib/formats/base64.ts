/** `String.fromCharCode` takes only so many arguments. */
const CHUNK = 0x8000;

/** Base64 with the URL alphabet and no padding. */
export function makeBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const isBase64 = (text: string): boolean => /^[\w-]*$/.test(text);

/** A last letter that makes no whole byte, as a cut can leave, is dropped. */
export function parseBase64(text: string): Uint8Array<ArrayBuffer> {
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const binary = atob(whole.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
