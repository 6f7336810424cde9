#!/usr/bin/env bash
# Follows the README as a newcomer would, from a fresh clone and an empty local repository: runs the quickstart,
# installs, and builds the README's example in a project of its own. Then checks the jars that were installed.
set -euo pipefail

checkout=$PWD
clone=$CI_TMP/packaging/clone
repository=$CI_TMP/packaging/repository
project=$CI_TMP/packaging/project
mapfile -t libraries < <(git ls-files 'dsl-*/pom.xml' ':(glob)runtime/*/pom.xml' ':!runtime/conformance' | xargs dirname)

mvn() { command mvn -B -ntp -q -Dmaven.repo.local="$repository" "$@"; }

fail() {
  echo "packaging: $1" >&2
  exit 1
}

# Runs a command, and checks that it prints some text.
expect() {
  local output
  output=$("${@:2}") || fail "'${*:2}' failed: $output"
  [[ $output == *"$1"* ]] || fail "'${*:2}' did not print '$1': $output"
}

git clone -q "$checkout" "$clone"
cd "$clone"
read -ra quickstart < <(grep -m1 '^mvn ' README.md)
expect '5 unhappy, 4 neutral, 4 happy' "${quickstart[@]}" -Dquick
# The tests and the linter have had their turn, and change no jar.
mvn install -Dmaven.test.skip -Dquick -Dmaven.source.skip=false -Dmaven.javadoc.skip=false \
  -am -pl "$(IFS=, && echo "${libraries[*]}")"

mkdir -p "$project/src/main/java"
cp samples/recipes/src/main/java/dev/stepwell/samples/readme/{Triage,Main}.java "$project/src/main/java"
strict='<compilerArgs><arg>-Xlint:all,-processing</arg><arg>-Werror</arg></compilerArgs>'
cat >"$project/pom.xml" <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>triage</artifactId>
  <version>1</version>
$(sed -n '/^```xml/,/^```/{/^```/!p}' README.md | sed "s|<configuration>|&$strict|")
</project>
POM
(cd "$project" && mvn compile)
classpath=$(printf ':%s' "$repository"/dev/stepwell/stepwell-{annotations,runtime}/*/*-SNAPSHOT.jar)
expect 'T-1 scored [-1, 1], in at most 2031 calls' java -cp "$project/target/classes$classpath" dev.stepwell.samples.readme.Main

for library in "${libraries[@]}"; do
  jar=$(echo "$library"/target/stepwell-*-SNAPSHOT.jar)
  installed=$(find "$repository/dev/stepwell" -name "$(basename "$jar")")
  grep -q '^dev\.stepwell\.' <<<"$(jar --describe-module --file "$installed")" || fail "$jar has no module name"
  expect .java jar --list --file "${installed%.jar}-sources.jar"
  expect index.html jar --list --file "${installed%.jar}-javadoc.jar"
  # The checkout was built at another time, in another folder and from another repository.
  for suffix in .jar -sources.jar -javadoc.jar; do
    cmp "${installed%.jar}$suffix" "$checkout/${jar%.jar}$suffix" || fail "${jar%.jar}$suffix is not reproducible"
  done
done
