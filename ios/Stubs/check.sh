#!/usr/bin/env bash
# Type-checks App/ against the real bindings, the real AhoyKit and these stand-ins for Apple's
# frameworks, in Swift 6 mode and in the mode that project.yml gives Xcode. Then it spoils the
# bindings in two ways, to show that the check can fail.
set -euo pipefail
shopt -s globstar
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

swift_with_core() {
  swiftc -parse-as-library -I "$work" -I AhoyKit/Generated/AhoyFFI "$@"
}

# The package's own build checks the bodies.
module() {
  swift_with_core -emit-module -module-name "$1" -o "$work/$1.swiftmodule" -suppress-warnings \
    -wmo -Xfrontend -experimental-skip-non-inlinable-function-bodies "${@:2}"
}

# Takes the language mode's flags. Going on to SIL finds unset properties and data races too.
compile_app() {
  swift_with_core -emit-sil -o /dev/null -wmo -module-name SumsAhoy "$@" \
    -warnings-as-errors -I Stubs -Xfrontend -enable-objc-interop App/**/*.swift
}

xcode_setting() {
  sed -n "s/^ *$1: //p" project.yml | tr -d '"'
}

# Takes a sed script for the bindings.
check() {
  local file
  for file in AhoyKit/Generated/AhoyCore/*.swift; do sed "$1" "$file" >"$work/${file##*/}"; done
  module AhoyCore "$work"/*.swift &&
    module AhoyKit -package-name AhoyKit -swift-version 6 AhoyKit/Sources/AhoyKit/**/*.swift &&
    compile_app -swift-version 6
}

must_fail() {
  local what=$1 script=$2 complaint=$3 output
  if output=$(check "$script" 2>&1) || ! grep -q "^App/.*error: $complaint" <<<"$output"; then
    printf '%s\nFAILED: the check does not notice %s\n' "$output" "$what" >&2
    exit 1
  fi
  echo "stubs: the check notices $what"
}

check ''
version=$(xcode_setting SWIFT_VERSION)
compile_app -swift-version "${version%.0}" "-strict-concurrency=$(xcode_setting SWIFT_STRICT_CONCURRENCY)"
echo "stubs: the app type-checks in Swift 6 and $version"
must_fail 'a renamed core type' 's/\bInsets\b/Margins/g' "cannot find 'Insets'"
must_fail 'a missed case' '/^public enum Haptic\b/a case rumble' 'switch must be exhaustive'
