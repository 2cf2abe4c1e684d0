version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, modernize, revive, unconvert]
  settings:
    misspell:
      ignore-rules: [cancelled, labelled]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      - path: examples/fireplane-lab/ # its functions are left for the learner to write
        text: unused
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/kindling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
