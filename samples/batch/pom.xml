<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stepwell</groupId>
    <artifactId>stepwell-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>stepwell-sample-batch</artifactId>
  <name>Stepwell sample: batch</name>
  <description>Makes 500 calls within a service's limits.</description>

  <properties>
    <exec.skip>false</exec.skip>
    <exec.mainClass>dev.stepwell.samples.batch.Batch</exec.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.stepwell</groupId>
      <artifactId>stepwell-sample-http</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
