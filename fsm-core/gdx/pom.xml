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

  <artifactId>fsm-gdx</artifactId>
  <name>Tickstate for libGDX</name>
  <description>Input, a game loop, a scene2d menu widget and saves for games made with libGDX.</description>

  <!-- It has no module-info.java, because libGDX does not run on the module path. -->
  <properties>
    <!-- The oldest version supported, so that nothing newer is used by mistake. -->
    <gdx.version>1.13.1</gdx.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx-controllers</groupId>
      <artifactId>gdx-controllers-core</artifactId>
      <version>2.2.4</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>menu-pagesets</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>multichecker</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>keylock-expr</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <usedDependencies>
            <dependency>com.badlogicgames.gdx:gdx-platform</dependency>
          </usedDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
