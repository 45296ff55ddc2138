jdk:
  - openjdk17
# JitPack's own Maven can be older than this build needs.
before_install:
  - sdk install maven 3.9.16
install:
  - mvn -B -Ppackaging -DskipTests -pl '!demo-app' install
