package: framer-motion
major: 10
sources:
  - https://www.npmjs.com/package/framer-motion/v/9.1.7
  - https://www.npmjs.com/package/framer-motion/v/10.0.0
changes:
  - element: AnimatePresenceProps.exitBeforeEnter
    unless: { equals: false }
    note: It now throws in development, and does nothing in production. Set mode to wait.
