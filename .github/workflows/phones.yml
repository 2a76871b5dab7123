# Builds both phone apps, and starts each in an emulator.
name: Phones

on:
  workflow_call:
    secrets:
      ANDROID_KEYSTORE: { required: false }
      ANDROID_KEY_ALIAS: { required: false }
      ANDROID_KEY_PASSWORD: { required: false }
      APPLE_TEAM_ID: { required: false }
      IOS_CERTIFICATE: { required: false }
      IOS_CERTIFICATE_PASSWORD: { required: false }
      IOS_MOBILE_PROVISION: { required: false }

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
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
      - run: scripts/prepare-ios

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
