import { refuse } from '#lib/core/problem.ts';

/** Reads big-endian fields. Reading past the end refuses the file, so no count needs trusting. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.at = at;
  }

  get left(): number {
    return this.#bytes.length - this.at;
  }

  skip(length: number): this {
    if (length > this.left || this.at < 0) refuse({ code: 'cutOff' });
    this.at += length;
    return this;
  }

  take(length: number): Uint8Array {
    return this.#bytes.subarray(this.at, this.skip(length).at);
  }

  /** An unsigned number of this many bytes. */
  uint(length: number): number {
    let value = 0;
    for (let at = this.skip(length).at - length; at < this.at; at++)
      value = value * 256 + this.#bytes[at];
    return value;
  }

  u8(): number {
    return this.uint(1);
  }

  u16(): number {
    return this.uint(2);
  }

  i16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  /** A length byte, and that many bytes. */
  counted(): Uint8Array {
    return this.take(this.u8());
  }

  /** The bytes before the next zero. */
  terminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.at);
    if (end < 0) refuse({ code: 'cutOff' });
    return this.take(end + 1 - this.at).subarray(0, -1);
  }
}

/** A whole number as this many big-endian bytes; a negative one in two's complement. */
export const bytesOf = (value: number, length: number): number[] =>
  Array.from({ length }, (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255);

export const ascii = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

export const startsWith = (bytes: Uint8Array, text: string, at = 0): boolean =>
  [...text].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));
