<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stepwell</groupId>
    <artifactId>stepwell-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>stepwell-sample-quickstart</artifactId>
  <name>Stepwell sample: quickstart</name>
  <description>Triages a support ticket against a flaky service.</description>

  <properties>
    <exec.skip>false</exec.skip>
    <exec.mainClass>dev.stepwell.samples.quickstart.Quickstart</exec.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.stepwell</groupId>
      <artifactId>stepwell-sample-http</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.stepwell</groupId>
      <artifactId>stepwell-jdbc</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.stepwell</groupId>
      <artifactId>stepwell-report</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
