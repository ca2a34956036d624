#!/usr/bin/env bash
# Installs the debug build on the running emulator, starts it and keeps a screenshot.
# Fails if the app has ended by then, or its core has crashed.
set -euo pipefail
screenshot=${1:?usage: start-in-emulator.sh SCREENSHOT.png}
app=${AHOY_APP_ID:-org.sumsahoy}.testbuild

adb install -r "$(dirname "$0")/../app/build/outputs/apk/debug/app-debug.apk"
adb logcat -c
adb shell am start -W -n "$app/org.sumsahoy.MainActivity"
sleep 15
mkdir -p "$(dirname "$screenshot")"
adb exec-out screencap -p >"$screenshot"

errors=$(adb logcat -d -v tag -s SumsAhoy:E AndroidRuntime:E DEBUG:F)
if ! adb shell pidof "$app" >/dev/null || grep -q '^E/SumsAhoy' <<<"$errors"; then
  printf '%s\nFAILED: the app crashed\n' "$errors" >&2
  exit 1
fi
