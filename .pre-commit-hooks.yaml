# With --force-exclude, speller skips the files that it would skip in a directory.
- id: speller
  name: speller check
  description: Report misspellings in prose, comments, strings and names.
  entry: speller check --force-exclude
  language: python
  types: [text]
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: speller-fix
  name: speller fix
  description: Correct clear misspellings in prose, comments and docstrings.
  entry: speller fix --write --force-exclude
  language: python
  types: [text]
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: speller-commit-msg
  name: speller check (commit message)
  description: Report misspellings in the commit message.
  entry: speller check --syntax git-commit
  language: python
  stages: [commit-msg]
