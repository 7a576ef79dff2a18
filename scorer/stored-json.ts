/**
 * JSON that reviews well and stays small: objects open out a member a line, and each entry of a list, like any
 * short value, takes one line.
 */
export function storedJson(value: unknown): string {
  // A CI runner takes `##[` anywhere in a log line for a command.
  return `${layOut(value, '').replaceAll('##[', '#\\u0023[')}\n`;
}

const longestInline = 100;

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close, parts] = Array.isArray(value)
    ? ['[', ']', value.map((entry) => JSON.stringify(entry))]
    : [
        '{',
        '}',
        Object.entries(value)
          .filter(([, member]) => member !== undefined)
          .map(([key, member]) => `${JSON.stringify(key)}: ${layOut(member, inner)}`),
      ];
  const isShort = parts.reduce((length, part) => length + part.length, 0) <= longestInline;
  return isShort
    ? `${open}${parts.join(', ')}${close}`
    : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
