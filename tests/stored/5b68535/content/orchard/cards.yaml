- id: picker
  title: Picker
  type: Picker
  cost: 2
  icon: hand
  text: "Take {2 apple}. **Then** pay {1 coin}, or 2*X coins."
  flavor: The _best_ ones hang highest.
  reach: 2
  count: 3
  back: {title: Tired picker, text: "Rest for {1|day|days}."}
- id: wasp
  title: Wasp
  type: Pest
  points: 1
  played: "Each {@cards/picker/title} drops {1 apple}."
