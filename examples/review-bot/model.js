const removedInStripe18 = [
  [/\bsubscription\.current_period_end\b/, '`Subscription.current_period_end` was removed. Read it from an item.'],
  [/\binvoices\.retrieveUpcoming\b/, '`invoices.retrieveUpcoming` was removed. Call `invoices.createPreview`.'],
];

/** Where a real bot would ask a language model, this one looks for patterns. `onCall` feeds the meter. */
export function createModel(onCall) {
  return {
    /** The lines that use something which is gone, each with a message. */
    review(lines) {
      onCall();
      return lines.flatMap((line) =>
        removedInStripe18.filter(([pattern]) => pattern.test(line.text)).map(([, message]) => ({ ...line, message })),
      );
    },

    isDispute(reply) {
      onCall();
      return /false positive|not a bug|intended/i.test(reply);
    },
  };
}
