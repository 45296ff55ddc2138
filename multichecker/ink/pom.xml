<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickstate</groupId>
    <artifactId>tickstate-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>multichecker-ink</artifactId>
  <name>Tickstate Ink stories</name>
  <description>Plays compiled Ink stories through Tickstate's conditional menus.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>keylock-expr</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>multichecker</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>
</project>
