// RAR 4 and 7z archives that store their files uncompressed, written from the formats' notes.
import { crc32 } from 'node:zlib';

const little = (value, length) =>
  Array.from({ length }, (_, at) => Math.floor(value / 256 ** at) % 256);
const bytesOf = (...parts) => Uint8Array.from(parts.flat(9));
const crcOf = (...parts) => little(crc32(bytesOf(parts)), 4);

function rarBlock(type, flags, ...fields) {
  const body = fields.flat();
  const header = [type, little(flags, 2), little(body.length + 7, 2), body];
  return [crcOf(header).slice(0, 2), header];
}

export function rarOf(files) {
  const entries = Object.entries(files).map(([path, bytes]) => {
    const [name, data, size] = [[...Buffer.from(path)], [...bytes], little(bytes.length, 4)];
    const [windows, time, version, stored, archived] = [2, little(0x50220000, 4), 20, 0x30, 0x20];
    const facts = [size, size, windows, crcOf(data), time, version, stored].flat();
    return [rarBlock(0x74, 0x8000, facts, little(name.length, 2), little(archived, 4), name), data];
  });
  const start = [[...Buffer.from('Rar!\x1a\x07\0')], rarBlock(0x73, 0, little(0, 6))];
  return bytesOf(start, entries, rarBlock(0x7b, 0x4000));
}

export function sevenZipOf(files) {
  const number = (value) => [0xff, little(value, 8)];
  const contents = Object.values(files).map((bytes) => [...bytes]);
  const [count, sizes] = [number(contents.length), contents.map(({ length }) => number(length))];
  const names = [...Buffer.from(`${Object.keys(files).join('\0')}\0`, 'utf16le')];
  const copyCoders = contents.map(() => [1, 1, 0]);
  const header = bytesOf(
    [1, 4],
    [6, 0, count, 9, sizes, 0],
    [7, 11, count, 0, copyCoders, 12, sizes, 0],
    [8, 10, 1, contents.map((data) => crcOf(data)), 0, 0],
    [5, count, 17, number(names.length + 1), 0, names, 0, 0],
  );
  const place = [little(contents.flat().length, 8), little(header.length, 8), crcOf([...header])];
  return bytesOf([0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c, 0, 4], crcOf(place), place, contents, [
    ...header,
  ]);
}
