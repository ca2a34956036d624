#!/bin/bash
# usage: make.sh EMPTY_FOLDER
# Makes a stand-in for the Android SDK: enough for the Android Gradle Plugin, which fetches aapt2 and R8 itself.
# android.jar comes from Robolectric's jars and from JDK 17, whose java.* is the nearest to Android's.
out=$(realpath "${1:?usage: make.sh EMPTY_FOLDER}")
here=$(dirname "$(realpath "$0")")
# shellcheck source=.ci/lib.sh
source "$here/../../../.ci/lib.sh"

apt_install_for_build openjdk-17-jdk-headless maven zip unzip
JAVA_HOME=/usr/lib/jvm/java-17-openjdk-$(dpkg --print-architecture)
export JAVA_HOME

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# usage: fetch FOLDER ARTIFACT
fetch() { mvn -B -q dependency:copy -Dmdep.stripVersion -DoutputDirectory="$1" -Dartifact="$2"; }
fetch api-36 org.robolectric:android-all:16-robolectric-13921718-2
fetch api-26 org.robolectric:android-all:8.0.0_r4-robolectric-r1
fetch . org.ow2.asm:asm:9.9

platform=$out/platforms/android-36
mkdir -p "$platform/data"
"$JAVA_HOME/bin/java" -cp asm.jar "$here/Stubs.java" api-36/android-all.jar "$platform/android.jar"
"$JAVA_HOME/bin/java" -cp asm.jar "$here/ApiVersions.java" api-26/android-all.jar "$platform/android.jar" \
  >"$platform/data/api-versions.xml"
unzip -qo api-36/android-all.jar build.prop -d "$platform"
zip -q "$platform/android.jar" --copy 'java/*' --out "$platform/core-for-system-modules.jar"
printf '%s\n' Pkg.Revision=2 AndroidVersion.ApiLevel=36 AndroidVersion.IsBaseSdk=true Platform.Version=16 \
  Layoutlib.Api=15 >"$platform/source.properties"

build_tools=$out/build-tools/36.0.0
mkdir -p "$build_tools"
zip -q "$platform/android.jar" --copy java/lang/invoke/LambdaMetafactory.class --out "$build_tools/core-lambda-stubs.jar"
echo Pkg.Revision=36.0.0 >"$build_tools/source.properties"

# The plugin wants these to exist, and runs none of them.
touch "$platform/framework.aidl" "$build_tools"/{aapt,aapt2,aidl,dexdump,zipalign,split-select,llvm-rs-cc}
