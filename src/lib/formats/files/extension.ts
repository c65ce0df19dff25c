export const extensionOf = (name: string): string =>
  /\.(\w+)$/.exec(name.trimEnd())?.[1].toLowerCase() ?? '';
