export const upgrades = {
  'styled-components-6': {
    from: '5.3.11',
    to: '6.1.13',
    proofs: [':hover', '::before', '&:hover'].map((selector) => ({
      run: `(require) => {
   const { default: styled, ServerStyleSheet } = require('styled-components');
   const sheet = new ServerStyleSheet();
   const element = require('react').createElement(styled.a(['${selector} { color: red; }']));
   require('react-dom/server').renderToString(sheet.collectStyles(element));
   return sheet.getStyleTags().includes(' :');
 }`,
      gives: [false, selector !== '&:hover'],
    })),
  },
};
