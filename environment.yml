# Python and Pango from conda-forge, with no system library. docs/setup.md has the steps.
name: rulepress
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - pango
  - pip
