/** How many cases to try: a few under `npm test`, and many under `npm run test:long`. */
export const sweep = (few, many) => (import.meta.env.MODE === 'long' ? many : few);
