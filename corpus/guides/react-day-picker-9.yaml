package: react-day-picker
major: 9
sources:
  - https://www.npmjs.com/package/react-day-picker/v/8.10.1
  - https://www.npmjs.com/package/react-day-picker/v/9.11.1
changes:
  # The types still take these, and nothing reads them.
  - element: DayPickerBase.classNames
    when:
      # A wrapper that only reads the prop needs no change.
      - { is: passed }
      - { text: '\b(day_(selected|today|outside|disabled|range_\w+)|nav_button\w*|head_(row|cell))[''"]?:' }
    note: Old keys such as day_selected, nav_button and head_cell are ignored. They are now selected, button_next, weekday and the like.
  - element: DayPickerBase.fromDate
    also: [DayPickerBase.toDate]
    when: { is: passed }
    note: It is ignored, and no longer limits the days or the months. Use hidden or disabled, with startMonth and endMonth.
  - element: ClassNames
    in:
      files: ["**"]
      string: '\.rdp-(day_(selected|today|outside|disabled|range_\w+)|nav_button\w*|head_(row|cell))\b'
    note: The classes have new names, such as rdp-selected for rdp-day_selected. A selector for an old one matches nothing.
