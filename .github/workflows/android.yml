name: Android app

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: ['android/**', '.github/workflows/android.yml']

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Build the first page
        run: |
          npm ci --ignore-scripts
          npx vite build android/page --outDir ../build --emptyOutDir
      - name: Make the native project
        working-directory: android
        run: |
          npm ci
          npx cap add android
          npx cap sync android
      - name: Build the APK
        working-directory: android/native
        run: ./gradlew --no-daemon assembleDebug
      - uses: actions/upload-artifact@v4
        with:
          name: cybertyper-apk
          path: android/native/app/build/outputs/apk/debug/app-debug.apk
          if-no-files-found: error
