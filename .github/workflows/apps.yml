# Runs the tests, and builds and runs both apps with their official toolchains.
# No job waits for another, so that one run shows all that is wrong.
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

env:
  IOS_TARGETS: aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
  REVERSI_PRIVACY_POLICY_URL: ${{ vars.REVERSI_PRIVACY_POLICY_URL }}

jobs:
  tests:
    name: Tests (${{ matrix.suite }})
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        suite: [rust, android, shipped]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: tools/workflow/pin-rust.sh aarch64-unknown-linux-gnu aarch64-linux-android
      - name: Install what ./dev installs only for root
        run: |
          sudo apt-get update
          sudo apt-get install -y qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - name: Remove the runner's old shellcheck, so that ./dev brings its own
        run: sudo apt-get remove -y shellcheck
      - run: ./dev test ${{ matrix.suite }}
      - if: ${{ !cancelled() && matrix.suite != 'rust' }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.suite }}-reports
          path: |
            android/*/build/reports
            android/app/build/screenshots

  android-emulator:
    name: The release APK on an emulator
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: tools/workflow/pin-rust.sh aarch64-linux-android x86_64-linux-android
      - name: Build the release APK with the runner's SDK and NDK
        run: ./dev app
      - uses: actions/upload-artifact@v6
        with:
          name: reversi-apk
          path: |
            dist/reversi.apk
            dist/symbols
      - name: Make room for the emulator, which will not start without 7.4 GB free
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - name: Let the emulator use hardware virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Play on the release APK, and run the instrumented test
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 30
          arch: x86_64
          profile: pixel_5
          # Folded into one line, as the action stops at the first line that fails.
          script: >-
            tools/workflow/launch-apk.sh; played=$?;
            ./dev gradle :app:connectedDebugAndroidTest && exit $played
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: android-emulator
          path: |
            target/emulator
            android/app/build/reports/androidTests

  ios-archive:
    name: The iPhone app, archived
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: tools/workflow/pin-rust.sh ${{ env.IOS_TARGETS }}
      - run: tools/dev/ios.sh archive
      - uses: actions/upload-artifact@v6
        with:
          name: reversi-xcarchive
          path: dist

  ios-simulator:
    name: The app on a simulated ${{ matrix.device }}
    runs-on: macos-26
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        device: [iPhone, iPad]
    steps:
      - uses: actions/checkout@v5
      - run: tools/workflow/pin-rust.sh ${{ env.IOS_TARGETS }}
      - run: tools/dev/ios.sh simulator ${{ matrix.device }}
        # Short of the job's limit, so that a run that hangs still leaves its screenshots.
        timeout-minutes: 80
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.device }}-screenshots
          path: target/ios/screenshots
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.device }}-test-results
          path: target/ios/results

  ios-package:
    name: Tests (Swift)
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: tools/workflow/pin-rust.sh aarch64-apple-darwin
      - run: tools/dev/ios.sh package
      - if: ${{ !cancelled() }}
        run: tools/dev/ios.sh lint
