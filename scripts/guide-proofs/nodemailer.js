export const upgrades = {
  'nodemailer-7': {
    from: '6.10.1',
    to: '7.0.0',
    proofs: [
      {
        run: (require) => require('nodemailer').createTransport({ SES: { ses: {}, aws: {} } }) && 'starts',
        gives: ['starts', 'throws'],
      },
    ],
  },
};
