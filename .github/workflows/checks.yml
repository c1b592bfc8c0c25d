# Runs the tests, the linters and the fresh installs.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install a Korean font
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-nanum
      - run: .ci/run
