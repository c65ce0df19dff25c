/** How many cases to try: a few under `npm test`, and many under `npm run test:long`. */
export const sweep = (few, many) => (process.env.npm_lifecycle_event === 'test:long' ? many : few);
