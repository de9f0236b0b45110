version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        plugin-libraries:
          files: ["**/internal/**", "!**/internal/provider/**", "!**/internal/testutil/**", "!$test"]
          deny:
            - pkg: github.com/hashicorp/terraform-plugin
              desc: only internal/provider implements the plugin protocol
        # Imports go one way: a package may import only those whose rules precede its own.
        # typo, subnet, replacement and numberpool also stay independent of Terraform's values.
        wire:
          files: ["**/internal/wire/**", "!$test"]
          list-mode: lax
          deny: &internal
            - pkg: github.com/terraformproviderhelpers/terraform-provider-helpers/internal/
              desc: imports go one way, in the order that CONTRIBUTING.md gives
        typo:
          files: ["**/internal/typo/**", "!$test"]
          list-mode: lax
          deny: *internal
        input:
          files: ["**/internal/input/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [&wire github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire$, &typo github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo$]
        rows:
          files: ["**/internal/rows/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, &input github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input$]
        expr:
          files: ["**/internal/expr/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, &rows github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows$]
        pattern:
          files: ["**/internal/pattern/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, &expr github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr$]
        declaration:
          files: ["**/internal/declaration/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, *expr, &pattern github.com/terraformproviderhelpers/terraform-provider-helpers/internal/pattern$]
        subnet:
          files: ["**/internal/subnet/**", "!$test"]
          list-mode: lax
          deny: *internal
        layout:
          files: ["**/internal/layout/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, *expr, *pattern, &declaration github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration$, &subnet github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet$]
        decode:
          files: ["**/internal/decode/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, *expr, *pattern, *declaration, *subnet, &layout github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout$]
        replacement:
          files: ["**/internal/replacement/**", "!$test"]
          list-mode: lax
          deny: *internal
        numberpool:
          files: ["**/internal/numberpool/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [&replacement github.com/terraformproviderhelpers/terraform-provider-helpers/internal/replacement$]
        subnetlayout:
          files: ["**/internal/subnetlayout/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, *expr, *pattern, *declaration, *subnet, *layout, *replacement, &decode github.com/terraformproviderhelpers/terraform-provider-helpers/internal/decode$, &numberpool github.com/terraformproviderhelpers/terraform-provider-helpers/internal/numberpool$]
        helper:
          files: ["**/internal/helper/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [*wire, *typo, *input, *rows, *expr, *pattern, *declaration, *subnet, *layout, *decode, *replacement, *numberpool, &subnetlayout github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnetlayout$]
        test-only:
          files: ["**/internal/provider/**", "!$test"]
          deny:
            - pkg: github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil
              desc: only tests and benchmarks use internal/testutil
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # The tests contain deliberate typos.
      - path: _test\.go
        linters: [misspell]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/terraformproviderhelpers/terraform-provider-helpers]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
