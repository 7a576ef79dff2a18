package: nodemailer
major: 7
sources:
  - https://www.npmjs.com/package/nodemailer/v/6.10.1
  - https://www.npmjs.com/package/nodemailer/v/7.0.0
changes:
  - element: createTransport
    when:
      - { text: '\bSES\b' }
      - { argument: 1, key: SES, is: passed }
    unless: { text: SESv2Client }
    note: The SES transport now needs an SESv2Client and SendEmailCommand, and no longer works with the older clients.
