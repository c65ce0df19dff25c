export { drawnLook } from './look.ts';
export { drawnOther } from './other.ts';
