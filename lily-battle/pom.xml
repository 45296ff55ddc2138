<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickstate</groupId>
    <artifactId>tickstate-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>lily-battle</artifactId>
  <name>Tickstate Lily Quest</name>
  <description>The battle table, world, cutscenes and bosses of the action game Lily Quest.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-files</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.statemachine</groupId>
      <artifactId>spring-statemachine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
  </dependencies>
</project>
