// Holds an audit's judgements against a manifest's labels.

/** The 95% Wilson score interval. */
export function wilson(part, n) {
  const z = 1.96;
  const centre = (part + (z * z) / 2) / (n + z * z);
  const half = (z / (n + z * z)) * Math.sqrt((part * (n - part)) / n + (z * z) / 4);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

/** Each judged item with our own verdict, which is `unlabelled` where the line has no label for the change. */
export function withOurVerdicts(manifest, items) {
  return items.map((item) => {
    const own = manifest.cases.find(({ id }) => id === item.case);
    if (!own?.changes.some(({ id }) => id === item.change))
      throw new Error(`audit item ${item.id} is of another manifest`);
    const label = own.labels.find(
      ({ change, file, line }) => change === item.change && file === item.file && line === item.line,
    );
    return { ...item, origin: own.origin, ours: label?.verdict ?? 'unlabelled', label };
  });
}

/** A scored label is wrong if the judge says its opposite. An occurrence is missed if it is affected, and we'd score it false. */
export function tally(judged) {
  const labels = judged.filter(({ drawn }) => drawn === 'label');
  const occurrences = judged.filter(({ drawn }) => drawn === 'occurrence');
  const row = (name, items, isCounted) => ({ name, n: items.length, count: items.filter(isCounted).length });
  const of = (verdict) => labels.filter(({ ours }) => ours === verdict);
  const scored = [...of('affected'), ...of('unaffected')];
  return [
    row(
      'Scored labels that the judge reverses',
      scored,
      ({ ours, verdict }) => verdict !== 'unknown' && verdict !== ours,
    ),
    row('… `affected`, judged unaffected', of('affected'), ({ verdict }) => verdict === 'unaffected'),
    row('… `unaffected`, judged affected', of('unaffected'), ({ verdict }) => verdict === 'affected'),
    row("Scored labels that the judge can't decide", scored, ({ verdict }) => verdict === 'unknown'),
    row('`unknown` labels judged affected', of('unknown'), ({ verdict }) => verdict === 'affected'),
    row('Other occurrences judged affected', occurrences, ({ verdict }) => verdict === 'affected'),
    row(
      '… where a finding would count as false',
      occurrences,
      ({ ours, verdict }) => verdict === 'affected' && ours !== 'unknown',
    ),
  ];
}
