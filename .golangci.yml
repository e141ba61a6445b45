version: "2"
run:
  allow-parallel-runners: true
  build-tags: [record]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - gosec
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    misspell:
      ignore-rules: [cancelled]
    gosec:
      # Opening the file or running the program that the operator named is the job, not a flaw.
      excludes: [G204, G304, G702, G703]
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      # Tests and simulators use seeded randomness, made-up keys and loopback servers on purpose.
      - path: (_test\.go|^internal/sim/|^test/)
        linters: [gosec]
      # Translations of words such as "token" are no credentials.
      - path: ^internal/words/korean
        text: G101
      # The address has been through localPath.
      - path: ^handlers/console/visit\.go
        linters: [gosec]
        text: (?i)redirect
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tieout/tieout]
