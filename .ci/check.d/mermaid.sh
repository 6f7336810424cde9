#!/usr/bin/env bash
# Mermaid itself, in Chromium, must draw plan().toMermaid() with every name as it was written.
set -euo pipefail

work=$CI_TMP/mermaid
mkdir -p "$work/classes"
cp .ci/mermaid/{package.json,render.mjs} "$work"
(cd "$work" && npm install --silent --no-audit --no-fund --ignore-scripts)

version=$(sed -n 's/^version=//p' runtime/core/target/maven-archiver/pom.properties)
annotations=dsl-annotations/target/stepwell-annotations-$version.jar
runtime=runtime/core/target/stepwell-runtime-$version.jar:$annotations
javac -encoding UTF-8 -cp "$runtime" -d "$work/classes" \
  -processorpath "dsl-processor/target/stepwell-processor-$version.jar:$annotations" .ci/mermaid/Charts.java
java -cp "$work/classes:$runtime" Charts "$work"
cd "$work"
node render.mjs "$(command -v chromium)" ./*.mmd
