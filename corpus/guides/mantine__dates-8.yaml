package: "@mantine/dates"
major: 8
sources:
  - https://www.npmjs.com/package/@mantine/dates/v/7.17.8
  - https://www.npmjs.com/package/@mantine/dates/v/8.0.0
changes:
  # The compiler finds a typed onChange. That of a form takes anything.
  - element: DateInput
    when: { text: '<DateInput\s(=>|[^<>])*getInputProps\(' }
    doubt: { text: '<DateInput\s(?!(=>|[^<>])*getInputProps\()' }
    note: It now hands onChange a string and not a Date, so that is what a form holds.
  - element: DatePickerInput
    when: { text: '<DatePickerInput\s(=>|[^<>])*getInputProps\(' }
    doubt: { text: '<DatePickerInput\s(?!(=>|[^<>])*getInputProps\()' }
    note: It now hands onChange a string and not a Date, so that is what a form holds.
  - element: DateTimePicker
    when: { text: '<DateTimePicker\s(=>|[^<>])*getInputProps\(' }
    doubt: { text: '<DateTimePicker\s(?!(=>|[^<>])*getInputProps\()' }
    note: It now hands onChange a string and not a Date, so that is what a form holds.
