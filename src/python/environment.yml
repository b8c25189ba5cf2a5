# What builds and tests the Python package.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - jpype1=1.7
  - numpy
  - pandas
  - tqdm
  - scipy
  - matplotlib-base
  - nbconvert
  - ipykernel
  - pip
  - hatchling
  - pytest
  - ruff=0.16
  - mypy=1.20
  - pandas-stubs
