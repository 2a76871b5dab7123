# Builds every package on a version tag. docs/install.md lists the optional secrets.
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
          - { name: linux, os: ubuntu-22.04, args: "--bundles deb,rpm,appimage" }
          - { name: windows, os: windows-latest, args: "--bundles nsis" }
          - { name: macos, os: macos-latest, args: "--bundles dmg --target universal-apple-darwin" }
    runs-on: ${{ matrix.os }}
    env:
      SIGN_APPLE: ${{ secrets.APPLE_CERTIFICATE != '' }}
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          targets: ${{ matrix.name == 'macos' && 'aarch64-apple-darwin x86_64-apple-darwin' || '' }}
      - if: matrix.name == 'linux'
        run: bash scripts/setup.sh && scripts/packages librsvg2-dev patchelf xdg-utils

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

  android:
    runs-on: ubuntu-latest
    env:
      # Google Play needs NDK 28 or later, for 16 kB pages.
      NDK_VERSION: 28.2.13676358
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - uses: ./.github/actions/tools
        with:
          targets: aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"

      - name: Build, signed with the release key or else a throwaway one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE: ${{ runner.temp }}/release.keystore
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS || 'throwaway' }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD || 'throwaway' }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<< "$KEYSTORE" > "$ANDROID_KEYSTORE"
          else
            keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -alias "$ANDROID_KEY_ALIAS" \
              -storepass "$ANDROID_KEY_PASSWORD" -keyalg RSA -validity 10000 -dname CN=throwaway
          fi
          npm run tauri -- android build --ci --apk --aab
          mkdir out
          cp gen/android/app/build/outputs/apk/universal/release/*.apk out/Bonbomb.apk
          cp gen/android/app/build/outputs/bundle/universalRelease/*.aab out/Bonbomb.aab
      - name: Check that the app cannot reach the network
        run: |
          permissions=$("$ANDROID_HOME/cmdline-tools/latest/bin/apkanalyzer" manifest permissions out/Bonbomb.apk)
          [[ $permissions != *INTERNET* ]]
      - uses: actions/upload-artifact@v4
        with: { name: package-android, path: out, if-no-files-found: error }

      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      - name: Start it in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: |
            adb install out/Bonbomb.apk
            adb shell am start -W -n org.bonbomb.puzzles/.MainActivity
            sleep 20
            adb exec-out screencap -p > android.png
            adb shell pidof org.bonbomb.puzzles
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: { name: screenshot-android, path: android.png }

  ios:
    runs-on: macos-latest
    env:
      SIGN: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          targets: aarch64-apple-ios aarch64-apple-ios-sim
      - name: Write the Xcode project, with our icons
        run: |
          npm run tauri -- ios init --ci
          cp icons/ios/*.png gen/apple/Assets.xcassets/AppIcon.appiconset/

      - name: Build for the simulator, and start it there
        run: |
          npm run tauri -- ios build --ci --target aarch64-sim --no-sign
          device=$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
          xcrun simctl bootstatus "$device" -b
          xcrun simctl install "$device" gen/apple/build/arm64-sim/Bonbomb.app
          pid=$(xcrun simctl launch "$device" org.bonbomb.puzzles | awk '{ print $2 }')
          sleep 20
          xcrun simctl io "$device" screenshot ios.png
          kill -0 "$pid"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: { name: screenshot-ios, path: ios.png }

      - name: Build for devices, signed
        if: env.SIGN == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: npm run tauri -- ios build --ci --export-method app-store-connect
      - name: Build for devices, unsigned
        if: env.SIGN != 'true'
        run: npm run tauri -- ios build --ci --no-sign
      - uses: actions/upload-artifact@v4
        with: { name: package-ios, path: gen/apple/build/arm64/*.ipa, if-no-files-found: error }
