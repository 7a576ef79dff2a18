package: "@mui/x-date-pickers"
major: 6
sources:
  - https://www.npmjs.com/package/@mui/x-date-pickers/v/5.0.20
  - https://www.npmjs.com/package/@mui/x-date-pickers/v/6.20.2
changes:
  - element: calendarPickerClasses
    in:
      files: ["**"]
      string: '\.(Mui(Calendar|Day|Clock|Month|Year|CalendarOrClock)Picker|MuiPickerStaticWrapper|PrivatePickersYear)-\w'
    note: The views have new class names, such as MuiDateCalendar for MuiCalendarPicker. A selector for an old one matches nothing.
