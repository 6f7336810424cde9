#!/usr/bin/env bash
# The processor's slow tests, which use the installed jars from Gradle and from an IDE, and compile 1,000 workflows.
exec mvn -B -ntp -pl dsl-processor surefire:test -Dtest='*IT'
