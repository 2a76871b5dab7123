name: Tools
description: Installs Rust, its targets and the Tauri CLI
inputs:
  targets:
    description: Rust targets, with spaces between them
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with: { node-version: "22" }
    - shell: bash
      env:
        TARGETS: ${{ inputs.targets }}
      run: |
        rustup update stable --no-self-update
        for target in $TARGETS; do rustup target add "$target"; done
        npm ci
