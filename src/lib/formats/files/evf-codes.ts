// Apart from the reader, so that writing a file does not load the large charset detector.
export const NEWEST = 4;
/** Bits of the summary byte. */
export const [WON, NO_FLAGS, CONVERTED] = [0x80, 0x10, 0x08];
/** Event codes. */
export const [END, PAUSE] = [0, 255];
