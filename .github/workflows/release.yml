# Builds every package on a version tag, and drafts a release of them.
# docs/development/packaging.md lists the optional secrets.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system that the packages should run on, since they need its glibc.
          - name: linux
            os: ubuntu-latest
            container: ubuntu:22.04
            args: --bundles deb,rpm,appimage
          - { name: windows, os: windows-latest, args: "--bundles nsis" }
          - { name: macos, os: macos-latest, args: "--bundles dmg --target universal-apple-darwin" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # The AppImage tools are AppImages, and a container cannot mount one.
      APPIMAGE_EXTRACT_AND_RUN: "1"
      SIGN_APPLE: ${{ secrets.APPLE_CERTIFICATE != '' }}
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - name: Install a compiler, WebKitGTK and rustup in the container
        if: matrix.name == 'linux'
        run: |
          bash scripts/setup.sh
          scripts/packages file librsvg2-dev patchelf xdg-utils xz-utils
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: ./.github/actions/tools
        with:
          targets: ${{ matrix.name == 'macos' && 'aarch64-apple-darwin x86_64-apple-darwin' || '' }}

      - name: Import the Windows certificate
        if: matrix.name == 'windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          $signing = @{ certificateThumbprint = $imported.Thumbprint; digestAlgorithm = "sha256"; timestampUrl = "http://timestamp.digicert.com" }
          @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content tauri.windows.conf.json

      # The CLI takes an empty variable for a given one, so the signed build is a step apart.
      - name: Build, sign and notarise for macOS
        id: signed
        if: matrix.name == 'macos' && env.SIGN_APPLE == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: npm run tauri -- build --ci ${{ matrix.args }}
      - name: Build
        if: steps.signed.outcome == 'skipped'
        run: npm run tauri -- build --ci ${{ matrix.args }}
      - if: matrix.name == 'linux'
        run: scripts/shrink-deb

      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  phones:
    uses: ./.github/workflows/phones.yml
    secrets: inherit

  draft:
    if: github.ref_type == 'tag'
    needs: [desktop, phones]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the app's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version tauri.conf.json)"
      - uses: actions/download-artifact@v5
        with: { pattern: "package-*", path: packages }
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          find packages -type f -print0 |
            xargs -0 gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
