#!/usr/bin/env bash
# Boots an iPhone simulator, starts the app in it and keeps a screenshot.
# Fails if the app has ended by then, or its core has crashed. Needs a Mac with Xcode.
set -euo pipefail
(($# == 2)) || { echo "usage: start-in-simulator.sh SumsAhoy.app SCREENSHOT.png" >&2 && exit 2; }
app=$1 screenshot=$2

id=$(plutil -extract CFBundleIdentifier raw "$app/Info.plist")
phone=$(xcrun simctl list --json devices available |
  jq --exit-status --raw-output '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')
xcrun simctl bootstatus "$phone" -b
trap 'xcrun simctl shutdown "$phone"' EXIT
xcrun simctl install "$phone" "$app"
# This prints the id, a colon and the number of a process on the Mac itself.
launched=$(xcrun simctl launch "$phone" "$id")
sleep 15
mkdir -p "$(dirname "$screenshot")"
xcrun simctl io "$phone" screenshot "$screenshot"

log=$(xcrun simctl spawn "$phone" log show --last 2m --style compact --predicate 'subsystem == "org.sumsahoy"')
if ! kill -0 "${launched##* }" || grep -qE 'The (game crashed|core failed)' <<<"$log"; then
  printf '%s\nFAILED: the app crashed\n' "$log" >&2
  exit 1
fi
