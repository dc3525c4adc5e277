# Builds both apps with their official toolchains, and on each plays a move, relaunches and finds it.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ios:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Add Rust's iOS targets
        run: rustup target add aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
      - name: Test the package, and the app in a simulator
        run: ./dev test ios
      - name: Archive for iPhones, unsigned
        run: >-
          xcodebuild -project ios/Reversi.xcodeproj -scheme Reversi
          -destination generic/platform=iOS -archivePath dist/Reversi.xcarchive
          CODE_SIGNING_ALLOWED=NO archive
      - name: Keep the UI test's record
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ios-test-results
          path: target/ios/xcode/Logs/Test

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Add Rust's targets for phones and for the emulator
        run: rustup target add aarch64-linux-android x86_64-linux-android
      - name: Build the release APK with the runner's SDK and NDK
        run: ./dev app
      - uses: actions/upload-artifact@v4
        with:
          name: reversi-apk
          path: dist/reversi.apk
      - name: Let the emulator use hardware virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Test the app in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 30
          arch: x86_64
          profile: pixel_5
          script: ./dev gradle :app:connectedDebugAndroidTest
      - name: Keep the UI test's record
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: android-test-results
          path: android/app/build/reports/androidTests
