# Provides a JDK 25, Gradle and the Eclipse JDT language server for the processor's tests. Each comes from conda-forge,
# unless its variable names one already.
# shellcheck shell=bash

toolchains=$CI_TMP/toolchains
toolchains_wanted=()
[[ -n ${STEPWELL_JDK25:-} ]] || toolchains_wanted+=(openjdk=25)
[[ -n ${STEPWELL_GRADLE:-} ]] || toolchains_wanted+=(gradle=9.3.1)
[[ -n ${STEPWELL_JDTLS:-} ]] || toolchains_wanted+=(jdtls=1.57.0)
if ((${#toolchains_wanted[@]})); then
  micromamba create -q -y -p "$toolchains" -c conda-forge "${toolchains_wanted[@]}"
fi

export STEPWELL_JDK25=${STEPWELL_JDK25:-$toolchains/lib/jvm}
export STEPWELL_GRADLE=${STEPWELL_GRADLE:-$toolchains/bin/gradle}
export STEPWELL_JDTLS=${STEPWELL_JDTLS:-$toolchains/libexec/jdtls}
