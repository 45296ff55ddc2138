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

  <artifactId>benchmarks</artifactId>
  <name>Tickstate benchmarks</name>
  <description>JMH benchmarks. Built only with -Pbench, and never published.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <!-- A pattern of the benchmarks in performance.md to measure again. -->
    <figures>.</figures>
    <!-- JMH's own arguments. If any are given, only JMH runs, and the page stays as it is. -->
    <jmh />
    <android.skip>true</android.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-debugger</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>menu-pagesets</artifactId>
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
      <groupId>dev.tickstate</groupId>
      <artifactId>kroz-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>lily-battle</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>superjack-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stateless4j</groupId>
      <artifactId>stateless4j</artifactId>
      <version>2.6.0</version>
    </dependency>
    <dependency>
      <groupId>com.alibaba.cola</groupId>
      <artifactId>cola-component-statemachine</artifactId>
      <version>5.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.squirrelframework</groupId>
      <artifactId>squirrel-foundation</artifactId>
      <version>0.3.10</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.7.1</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-cp %classpath dev.tickstate.benchmarks.Figures ../performance.md "${figures}" ${jmh}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
