<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>tutorial</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <step>Door</step>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-core</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>multichecker</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-files</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.tickstate</groupId>
      <artifactId>fsm-debugger</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>2.0.20</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>compile exec:exec</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <commandlineArgs>-classpath %classpath tutorial.${step}</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
