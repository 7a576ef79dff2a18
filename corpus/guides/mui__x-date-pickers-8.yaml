package: "@mui/x-date-pickers"
major: 8
sources:
  - https://www.npmjs.com/package/@mui/x-date-pickers/v/7.29.4
  - https://www.npmjs.com/package/@mui/x-date-pickers/v/8.0.0
changes:
  - element: AdapterDateFns
    in: { files: ["**"], imports: "@mui/x-date-pickers/AdapterDateFns" }
    when: { file: [package.json], text: '"date-fns": *"[~^]?2\b' }
    note: This adapter now needs date-fns 3 or later. The one for date-fns 2 is in AdapterDateFnsV2.
  - element: DatePicker
    also: [DesktopDatePicker, MobileDatePicker, DateTimePicker, TimePicker, DateField]
    when:
      - { argument: 1, key: slots.textField, is: passed }
      - { argument: 1, key: enableAccessibleFieldDOMStructure, is: omitted }
    unless: { text: PickersTextField|PickersSectionList }
    note: A textField slot that renders a plain input now throws. Use PickersTextField, or set enableAccessibleFieldDOMStructure to false.
  - element: DatePicker
    also: [DesktopDatePicker, MobileDatePicker, DateTimePicker, TimePicker, DateField]
    when:
      - { argument: 1, key: slotProps.textField.sx, is: passed }
      - { argument: 1, key: enableAccessibleFieldDOMStructure, is: omitted }
      - { text: '\.Mui(OutlinedInput|InputBase)-' }
    undecidable: true
    note: The field's classes now begin with MuiPickers, so selectors for MuiOutlinedInput and MuiInputBase miss it.
  - element: pickersYearClasses
    in:
      files: ["**"]
      string: '\.MuiPickers(Year|Month|Popper)-\w'
    note: The classes of MuiPickersYear, MuiPickersMonth and MuiPickersPopper are now those of MuiYearCalendar, MuiMonthCalendar and MuiPickerPopper.
