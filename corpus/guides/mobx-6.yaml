package: mobx
major: 6
sources:
  - https://www.npmjs.com/package/mobx/v/5.15.7
  - https://www.npmjs.com/package/mobx/v/6.0.0
changes:
  - element: observable
    when: { text: "@observable" }
    unless: { text: "make(Auto)?Observable" }
    doubt: { text: '(?<!@)\bobservable(\.\w+)?[(<]' }
    note: As a decorator, it does nothing until the constructor calls makeObservable.
