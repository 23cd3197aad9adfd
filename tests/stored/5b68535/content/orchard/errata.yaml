"1.0":
  cards/picker: Three apples emptied the trees too soon.
