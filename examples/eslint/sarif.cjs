// ESLint looks for a formatter's package from its working folder, which is the case's. This finds it from here.
module.exports = require('@microsoft/eslint-formatter-sarif');
