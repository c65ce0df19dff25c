// The numbers that EVF's reader and writer share.
export const NEWEST = 4;
/** Bits of the summary byte. */
export const [WON, NO_FLAGS, CONVERTED] = [0x80, 0x10, 0x08];
/** Event codes. */
export const [END, PAUSE] = [0, 255];
