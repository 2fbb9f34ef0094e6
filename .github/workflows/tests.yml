name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  every-check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  each-system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test -q
      - name: Install it as a player would
        run: python -m pip install --only-binary ":all:" .
      - name: Use it outside the checkout
        working-directory: ${{ runner.temp }}
        shell: bash
        run: |
          pushfold solve --stacks 5200,1400,3900,3000 --blinds 150/300 --ante 25 --payouts 50,30,20
          pushfold deal --kind bubble --count 3 --seed 1
          pushfold backup first.db
          pushfold restore first.db
